#include "monkey/monkey_tester.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QSignalSpy>
#include <QStatusBar>

namespace burnish::test {
namespace {

// Kept small, because rendering time grows with the pixel count.
constexpr QSize monkeyWindowSize(1100, 640);

}  // namespace

MonkeyTester::MonkeyTester(WindowFixture& editor, const Sandbox& sandbox, ActionLog& actionLog, quint32 seed)
    : context_{editor.window(), editor.viewport(), sandbox, actionLog}, seed_(seed) {
    context_.editor.resize(monkeyWindowSize);
}

void MonkeyTester::runActions(int actionCount) {
    for (int actionIndex = 0; actionIndex < actionCount; ++actionIndex) {
        context_.steps.enqueueStep([this] {
            if (context_.editor.isVisible()) performRandomAction();
        });
    }
    dismissDialogs(context_);
    context_.steps.runUntilEmpty();
}

void MonkeyTester::performRandomAction() {
    // Reseeded for each action, so that one action that diverges does not change the random numbers of later actions.
    context_.rng = Rng(seed_, context_.actionLog.actionCount());
    QWidget& window = chooseWindow();
    if (qobject_cast<QFileDialog*>(&window)) {
        beginAction("file dialog");
        handleFileDialog(context_, window);
        return;
    }
    QList<const MonkeyAction*> weightedActions;
    for (const MonkeyAction& action : std::as_const(actions_)) {
        weightedActions.insert(weightedActions.size(), findBlockingWindow() ? action.weightInDialog : action.weight,
                               &action);
    }
    while (true) {
        const MonkeyAction* action = context_.rng.pickOne(weightedActions);
        if (const StepQueue::Step step = action->plan(context_, window)) {
            beginAction(action->name);
            step();
            return;
        }
        weightedActions.removeAll(action);
    }
}

QWidget& MonkeyTester::chooseWindow() {
    if (QWidget* blocking = findBlockingWindow()) {
        // Input goes to the file dialog and never to its popups, which could navigate out of the sandbox.
        auto* fileDialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        return fileDialog ? *fileDialog : *blocking;
    }
    return context_.rng.isOneIn(2) ? context_.editor : *context_.rng.pickOne(findVisibleWindows());
}

void MonkeyTester::beginAction(const QString& kind) {
    context_.actionLog.beginAction(kind);
    if (context_.editor.document().isLoading()) context_.actionLog.countEvent("actions during a load");
    if (isRendering()) context_.actionLog.countEvent("actions during a frame");
}

bool MonkeyTester::isRendering() const { return !context_.viewport.isUpToDate(); }

void MonkeyTester::closeOtherWindows() {
    context_.steps.enqueueStep([this] {
        for (QWidget* window : findVisibleWindows()) {
            if (window != &context_.editor) context_.input.closeWindow(*window);
        }
    });
}

void MonkeyTester::waitUntilIdle() {
    closeOtherWindows();
    context_.steps.enqueueStep([this] {
        context_.editor.activateWindow();
        context_.viewport.setFocus();
        context_.input.moveMouse(context_.pickPoint(*context_.editor.statusBar()));
    });
    const auto isBusy = [this] { return context_.editor.document().isLoading() || isRendering(); };
    // A job can also start without input, such as a reload after a file change.
    do {
        context_.steps.repeatWhile("loading and rendering to finish", isBusy);
        dismissDialogs(context_);
        context_.steps.runUntilEmpty();
    } while (isBusy());
}

void MonkeyTester::resetEditor() {
    const QSignalSpy replacements(&context_.editor.document(), &Document::replaced);
    context_.steps.repeatWhile(
        "the document to be replaced", [&] { return replacements.isEmpty(); },
        [this] {
            dismissDialogs(context_);
            context_.input.pressKey(context_.editor, Qt::CTRL | Qt::Key_N);
            discardChanges(context_);
        });
    context_.steps.enqueueStep([this] {
        context_.sandbox.restoreFiles();
        QGuiApplication::clipboard()->clear();
        context_.editor.resetLayout();
        context_.editor.setWindowState(Qt::WindowNoState);
        context_.editor.resize(monkeyWindowSize);
    });
    waitUntilIdle();
}

void MonkeyTester::closeDuringBackgroundJob() {
    context_.rng = Rng(seed_, context_.actionLog.actionCount());
    using NamedJob = std::pair<QString, void (*)(MonkeyContext&)>;
    const auto [jobName, startJob] = context_.rng.pickOne<NamedJob>(
        {{"a load", startLoad}, {"a frame", startFrame}, {"a probe", startProbe}, {"an export", startExport}});
    beginAction("close during " + jobName);
    startJob(context_);
    context_.steps.repeatWhile(
        "the editor to close", [this] { return context_.editor.isVisible(); },
        [this] {
            dismissDialogs(context_);
            context_.input.closeWindow(context_.editor);
            discardChanges(context_);
        });
    context_.steps.runUntilEmpty();
    if (context_.editor.document().isLoading()) context_.actionLog.countEvent("closed while loading");
    if (isRendering()) context_.actionLog.countEvent("closed while drawing");
}

void MonkeyTester::waitWhile(const char* description, const StepQueue::Condition& condition) {
    context_.steps.repeatWhile(description, condition);
    context_.steps.runUntilEmpty();
}

}  // namespace burnish::test
