#pragma once

#include <QLineEdit>

namespace burnish {

// A line edit that commits its text before a shortcut or a click elsewhere is handled, even if the focus does not move.
// Shortcut keys that it does not use are propagated to the window.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    using QLineEdit::QLineEdit;

    // Whether the click that gives the field the focus selects its text, so that typing replaces it.
    void setSelectsAllOnClick(bool selectsAll) { selectsAllOnClick_ = selectsAll; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isWindowShortcut(const QKeyEvent& key) const;

    bool selectsAllOnClick_ = false;
    bool isFocusClick_ = false;
};

}  // namespace burnish
