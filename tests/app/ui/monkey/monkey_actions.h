// The actions from which MonkeyTester chooses.
#pragma once

#include "monkey/action_log.h"
#include "monkey/input_simulator.h"
#include "monkey/sandbox.h"
#include "monkey/widget_queries.h"
#include "support/rng.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

namespace burnish::test {

// State shared by all monkey actions.
struct MonkeyContext {
    MainWindow& editor;
    Viewport& viewport;
    const Sandbox& sandbox;
    ActionLog& actionLog;
    Rng rng;
    StepQueue steps;
    InputSimulator input{steps};

    WindowPoint pickPoint(const QWidget& widget) {
        return {widget, rng.pickPoint(widget.visibleRegion().boundingRect())};
    }
    Qt::KeyboardModifiers pickModifiers() {
        return rng.isOneIn(4) ? rng.pickOne<Qt::KeyboardModifier>({Qt::ShiftModifier, Qt::ControlModifier})
                              : Qt::NoModifier;
    }
};

struct MonkeyAction {
    const char* name;
    // Relative probabilities of the action: `weight` in a normal window, `weightInDialog` in a dialog or a popup.
    int weight;
    int weightInDialog;
    // Returns a step that queues the action's input, or an empty step if the action is not applicable to `window`.
    StepQueue::Step (*plan)(MonkeyContext& context, QWidget& window);
};

// Defined in control_actions.cpp, viewport_actions.cpp and file_actions.cpp.
QList<MonkeyAction> makeControlActions();
QList<MonkeyAction> makeViewportActions();
QList<MonkeyAction> makeFileActions();

// Returns a step that calls `Perform` on a random interactive `Widget` in `window`, or an empty step if there is none.
template <class Widget, void (*Perform)(MonkeyContext&, Widget&)>
StepQueue::Step planWidgetAction(MonkeyContext& context, QWidget& window) {
    const QList<Widget*> widgets = findInteractiveWidgets<Widget>(window);
    if (widgets.isEmpty()) return {};
    return [&context, widget = context.rng.pickOne(widgets)] {
        context.actionLog.appendDetail(describeWidget(*widget));
        Perform(context, *widget);
    };
}

// Drags along a random path from `start`. Occasionally presses a random shortcut during the drag.
void dragAlongRandomPath(MonkeyContext& context, QWidget& widget, const WindowPoint& start,
                         Qt::MouseButton button = Qt::LeftButton);
// Presses Escape until no dialog or popup is open.
void dismissDialogs(MonkeyContext& context);

// Enters a path in the sandbox, or cancels the dialog. No other input may be sent to a file dialog.
void handleFileDialog(MonkeyContext& context, QWidget& dialog);
// Each of these functions starts a background job and does not wait for it to finish.
void startLoad(MonkeyContext& context);
void startExport(MonkeyContext& context);
void startFrame(MonkeyContext& context);
void startProbe(MonkeyContext& context);
// Clicks Discard if the unsaved-changes prompt is open.
void discardChanges(MonkeyContext& context);

}  // namespace burnish::test
