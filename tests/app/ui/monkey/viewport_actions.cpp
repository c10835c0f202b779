// Monkey actions in the viewport of the editor or of a lesson.
#include "models/library/presets.h"
#include "monkey/monkey_actions.h"
#include "ui/viewport/preset_mime.h"
#include "ui/viewport/viewport_tool.h"

#include <QAction>
#include <QMimeData>

namespace burnish::test {
namespace {

Qt::MouseButton pickMouseButton(Rng& rng) {
    return rng.isOneIn(4) ? rng.pickOne<Qt::MouseButton>({Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
}

// Returns a random point near the viewport's centre, where the model is in the default view.
WindowPoint pickPointNearCenter(MonkeyContext& context, const Viewport& viewport) {
    return {viewport, viewport.rect().center() + context.rng.pickPoint({-110, -110, 220, 220})};
}

void clickModel(MonkeyContext& context, Viewport& viewport) {
    const WindowPoint position = pickPointNearCenter(context, viewport);
    const Qt::MouseButton button = pickMouseButton(context.rng);
    context.input.click(position, button, context.pickModifiers());
}

void dragModel(MonkeyContext& context, Viewport& viewport) {
    const WindowPoint position = pickPointNearCenter(context, viewport);
    dragAlongRandomPath(context, viewport, position, pickMouseButton(context.rng));
}

void zoomModel(MonkeyContext& context, Viewport& viewport) {
    const WindowPoint position = context.pickPoint(viewport);
    const int stepCount = context.rng.pickIntBetween(-4, 4);
    context.input.scrollWheel(position, stepCount * (context.rng.isOneIn(10) ? 20 : 1));
}

void toggleTool(MonkeyContext& context, Viewport& viewport) {
    QList<QAction*> toggles = viewport.actions();
    toggles.removeIf([](const QAction* action) { return !action->isCheckable(); });
    if (toggles.isEmpty()) return;
    const QAction* toggle = context.rng.pickOne(toggles);
    context.actionLog.appendDetail(toggle->text());
    context.input.pressKey(viewport, toggle->shortcut()[0]);
}

// Finds the handles of `tool` by sampling its cursor shape on a grid.
QList<QPoint> findToolHandles(const ViewportTool& tool, const Viewport& viewport) {
    constexpr int spacing = 19;
    QList<QPoint> handles;
    for (int y = 0; y < viewport.height(); y += spacing) {
        for (int x = 0; x < viewport.width(); x += spacing) {
            if (tool.getCursorAt(QPoint(x, y))) handles.append({x, y});
        }
    }
    return handles;
}

StepQueue::Step planHandleDrag(MonkeyContext& context, QWidget& window) {
    Viewport* viewport = findInteractiveWidgets<Viewport>(window).value(0);
    if (!viewport) return {};
    for (QList<ViewportTool*> tools = viewport->findChildren<ViewportTool*>(); !tools.isEmpty();) {
        const ViewportTool* tool = tools.takeAt(context.rng.pickInt(tools.size()));
        // If a tool accepts a press anywhere, a press on the model exercises the most code.
        const QPoint center = viewport->rect().center();
        const QList<QPoint> handles = tool->getCursorAt(center) ? QList{center} : findToolHandles(*tool, *viewport);
        if (handles.isEmpty()) continue;
        return [=, &context] {
            context.actionLog.appendDetail(tool->metaObject()->className());
            context.actionLog.countEvent(QString("drags with ") + tool->metaObject()->className());
            dragAlongRandomPath(context, *viewport, {*viewport, context.rng.pickOne(handles)});
        };
    }
    return {};
}

void dragPreset(MonkeyContext& context, Viewport& viewport) {
    const auto data = std::make_shared<QMimeData>();
    data->setData(presetMimeType, context.rng.pickOne(getBuiltInPresets()).path.toUtf8());
    const QList path{pickPointNearCenter(context, viewport), context.pickPoint(viewport),
                     pickPointNearCenter(context, viewport)};
    const bool drop = !context.rng.isOneIn(4);
    context.input.dragMimeData(data, path, drop, context.pickModifiers());
}

void probeModel(MonkeyContext& context, Viewport&) { startProbe(context); }

}  // namespace

void startFrame(MonkeyContext& context) { zoomModel(context, context.viewport); }

void startProbe(MonkeyContext& context) {
    context.input.pressKey(context.editor, Qt::ALT | Qt::Key_1);
    context.steps.enqueueStep([&context] { context.input.click(pickPointNearCenter(context, context.viewport)); });
}

QList<MonkeyAction> makeViewportActions() {
    return {{"click the model", 8, 0, planWidgetAction<Viewport, clickModel>},
            {"orbit or pan", 8, 0, planWidgetAction<Viewport, dragModel>},
            {"zoom", 4, 0, planWidgetAction<Viewport, zoomModel>},
            {"toggle a tool", 6, 0, planWidgetAction<Viewport, toggleTool>},
            {"drag a handle", 14, 0, planHandleDrag},
            {"drag a preset", 4, 0, planWidgetAction<Viewport, dragPreset>},
            {"probe", 1, 0, planWidgetAction<Viewport, probeModel>}};
}

}  // namespace burnish::test
