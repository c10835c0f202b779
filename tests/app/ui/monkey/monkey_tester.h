#pragma once

#include "monkey/monkey_actions.h"
#include "window_fixture.h"

namespace burnish::test {

// Sends random input to an editor. Actions depend on the seed and on the visible widgets, which depend on the timing of
// background jobs, so two runs with the same seed may diverge.
class MonkeyTester {
public:
    MonkeyTester(WindowFixture& editor, const Sandbox& sandbox, ActionLog& actionLog, quint32 seed);

    // Performs `actionCount` random actions, or fewer if one closes the editor. Then dismisses any open dialog.
    void runActions(int actionCount);
    // Moves the pointer off the controls, and waits for loading and rendering to finish.
    void waitUntilIdle();
    // Creates a new document, and restores the sandbox and the window's default layout and size.
    void resetEditor();
    // Closes the editor during a load, a frame, a probe or an export.
    void closeDuringBackgroundJob();

    void waitWhile(const char* description, const StepQueue::Condition& condition);

private:
    void performRandomAction();
    QWidget& chooseWindow();
    void beginAction(const QString& kind);
    void closeOtherWindows();
    bool isRendering() const;

    MonkeyContext context_;
    quint32 seed_;
    QList<MonkeyAction> actions_ = makeControlActions() + makeViewportActions() + makeFileActions();
};

}  // namespace burnish::test
