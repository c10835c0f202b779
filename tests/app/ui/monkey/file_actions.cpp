// Monkey actions that open, modify and write files, or that interrupt a load or an export.
#include "monkey/monkey_actions.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>

namespace burnish::test {
namespace {

void dropFile(MonkeyContext& context, const QString& path) {
    context.actionLog.appendDetail(QFileInfo(path).fileName());
    const auto data = std::make_shared<QMimeData>();
    data->setUrls({QUrl::fromLocalFile(path)});
    context.input.dragMimeData(data, {context.pickPoint(context.editor)}, true);
    context.steps.enqueueDelay(2);
}

void enterPath(MonkeyContext& context, QWidget& dialog, const QString& path) {
    context.actionLog.appendDetail(QFileInfo(path).fileName());
    auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    field->setFocus();
    field->setText(path);
    context.input.pressKey(dialog, Qt::Key_Return);
}

bool hasVisibleProgressBar(QWidget& window) { return !findInteractiveWidgets<QProgressBar>(window).isEmpty(); }

void dropRandomFile(MonkeyContext& context) {
    dropFile(context, context.sandbox.pickFile(context.rng));
    if (!context.rng.isOneIn(3)) discardChanges(context);
}

void pressOpenShortcut(MonkeyContext& context) { context.input.pressKey(context.editor, Qt::CTRL | Qt::Key_O); }

void modifyFileOnDisk(MonkeyContext& context) {
    context.actionLog.appendDetail(context.sandbox.mutateRandomFile(context.rng));
}

void waitForLoad(MonkeyContext& context) {
    context.steps.repeatWhile("the load to finish", [&context] { return context.editor.document().isLoading(); });
}

void cancelLoad(MonkeyContext& context) {
    startLoad(context);
    context.steps.repeatWhile("the load to finish", [&context] {
        return context.editor.document().isLoading() && !hasVisibleProgressBar(context.editor);
    });
    context.steps.enqueueStep([&context] {
        if (context.editor.document().isLoading()) context.actionLog.countEvent("loads cancelled");
        context.input.pressKey(context.editor, Qt::Key_Escape);
    });
}

void supersedeLoad(MonkeyContext& context) {
    startLoad(context);
    context.steps.enqueueStep([&context] {
        if (context.editor.document().isLoading()) context.actionLog.countEvent("loads superseded");
        if (!findBlockingWindow()) dropRandomFile(context);
    });
}

void cancelExport(MonkeyContext& context) {
    startExport(context);
    dismissDialogs(context);
}

template <void (*Perform)(MonkeyContext&)>
StepQueue::Step planMainWindowAction(MonkeyContext& context, QWidget& window) {
    if (&window != &context.editor) return {};
    return [&context] { Perform(context); };
}

StepQueue::Step planWaitForLoad(MonkeyContext& context, QWidget&) {
    if (!context.editor.document().isLoading()) return {};
    return [&context] { waitForLoad(context); };
}

}  // namespace

void handleFileDialog(MonkeyContext& context, QWidget& dialog) {
    const auto& fileDialog = static_cast<QFileDialog&>(dialog);
    if (context.rng.isOneIn(6)) {
        context.input.pressKey(dialog, Qt::Key_Escape);
    } else if (fileDialog.acceptMode() == QFileDialog::AcceptSave) {
        enterPath(context, dialog, context.sandbox.pickSavePath(context.rng));
    } else if (fileDialog.fileMode() == QFileDialog::Directory) {
        enterPath(context, dialog, context.sandbox.pickDirectory(context.rng));
    } else {
        enterPath(context, dialog, context.sandbox.pickFile(context.rng));
    }
}

void discardChanges(MonkeyContext& context) {
    context.steps.enqueueStep([&context] {
        const auto* messageBox = qobject_cast<QMessageBox*>(findBlockingWindow());
        if (const QAbstractButton* discard = messageBox ? messageBox->button(QMessageBox::Discard) : nullptr) {
            context.input.click({*discard, discard->rect().center()});
        }
    });
}

void startLoad(MonkeyContext& context) {
    dropFile(context, context.sandbox.getLargeModelPath());
    discardChanges(context);
}

void startExport(MonkeyContext& context) {
    context.input.pressKey(context.editor, Qt::CTRL | Qt::Key_E);
    context.steps.enqueueStep([&context] {
        if (QWidget* dialog = findBlockingWindow()) context.input.pressKey(*dialog, Qt::Key_Return);
    });
    context.steps.enqueueStep([&context] {
        auto* dialog = qobject_cast<QFileDialog*>(findBlockingWindow());
        if (dialog)
            enterPath(context, *dialog,
                      context.sandbox.pickSavePath(context.rng) + QString::number(context.actionLog.actionCount()));
    });
    context.steps.enqueueStep([&context] {
        if (findBlockingWindow() && hasVisibleProgressBar(*findBlockingWindow()))
            context.actionLog.countEvent("exports interrupted");
    });
}

QList<MonkeyAction> makeFileActions() {
    return {{"drop a file", 7, 0, planMainWindowAction<dropRandomFile>},
            {"show the open dialog", 1, 0, planMainWindowAction<pressOpenShortcut>},
            {"change a file on disk", 6, 0, planMainWindowAction<modifyFileOnDisk>},
            {"wait for a load", 40, 0, planWaitForLoad},
            {"cancel a load", 1, 0, planMainWindowAction<cancelLoad>},
            {"supersede a load", 1, 0, planMainWindowAction<supersedeLoad>},
            {"cancel an export", 1, 0, planMainWindowAction<cancelExport>}};
}

}  // namespace burnish::test
