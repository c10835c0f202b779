#include "ui/widgets/text_field.h"

#include <QApplication>
#include <QKeyEvent>
#include <utility>

namespace burnish {

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn) qApp->installEventFilter(this);
    if (event->type() == QEvent::FocusOut) qApp->removeEventFilter(this);
    if (event->type() == QEvent::ShortcutOverride && isWindowShortcut(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::FocusIn)
        isFocusClick_ = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(isFocusClick_, false) && selectsAllOnClick_ &&
        !hasSelectedText())
        selectAll();
    return QLineEdit::event(event);
}

bool TextField::eventFilter(QObject* watched, QEvent* event) {
    const bool clickElsewhere = event->type() == QEvent::MouseButtonPress && watched->isWidgetType() &&
                                watched != this && watched->parent() != this;
    if ((clickElsewhere || event->type() == QEvent::Shortcut) && !isReadOnly()) clearFocus();
    return QLineEdit::eventFilter(watched, event);
}

bool TextField::isWindowShortcut(const QKeyEvent& key) const {
    if (key.matches(QKeySequence::Undo)) return !isUndoAvailable();
    if (key.matches(QKeySequence::Redo)) return !isRedoAvailable();
    // Qt binds Ctrl+E to End, which would shadow the Export shortcut.
    return key.keyCombination() == (Qt::CTRL | Qt::Key_E);
}

}  // namespace burnish
