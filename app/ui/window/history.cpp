#include "ui/features.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"

#include <QMenu>
#include <QToolBar>
#include <QUndoView>

namespace burnish {
namespace {

// Keeps the text of `action` in sync with the undo step's label. Escapes the label, which may contain user input.
void bindUndoActionText(QAction* action, const QUndoStack& stack, void (QUndoStack::*stepChanged)(const QString&)) {
    QObject::connect(&stack, stepChanged, action, [action, verb = action->text()](const QString& label) {
        action->setText((verb + ' ' + escapeMenuText(label)).trimmed());
        action->setToolTip(escapeToolTip(QString(verb).remove('&') + ' ' + label));
    });
}

}  // namespace

void addHistory(const EditorContext& context) {
    MainWindow& window = context.window;
    QUndoStack& stack = context.document.undoStack();
    QAction* undo = stack.createUndoAction(&window, MainWindow::tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIcon(loadIcon("undo"));
    QAction* redo = stack.createRedoAction(&window, MainWindow::tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIcon(loadIcon("redo"));
    bindUndoActionText(undo, stack, &QUndoStack::undoTextChanged);
    bindUndoActionText(redo, stack, &QUndoStack::redoTextChanged);
    QMenu& edit = window.menu(Menu::Editing);
    edit.insertActions(edit.insertSeparator(edit.actions().value(0)), {undo, redo});
    window.toolBar().addSeparator();
    window.toolBar().addActions({undo, redo});

    auto* undoView = new QUndoView(&stack);
    undoView->setAccessibleName(MainWindow::tr("Undo history"));
    const auto resetEmptyLabel = [undoView] { undoView->setEmptyLabel(MainWindow::tr("As opened")); };
    resetEmptyLabel();
    QObject::connect(&context.document, &Document::replaced, undoView, resetEmptyLabel);
    QObject::connect(&context.document, &Document::historyTrimmed, undoView,
                     [undoView] { undoView->setEmptyLabel(MainWindow::tr("Oldest state kept")); });
    undoView->setIconSize({14, 14});
    undoView->setCleanIcon(loadIcon("save"));
    undoView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    window.addPanel("history", MainWindow::tr("History"), makeColumn({undoView}), DockPosition::UpperLeft);
}

}  // namespace burnish
