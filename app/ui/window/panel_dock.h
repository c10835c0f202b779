#pragma once

#include <QDockWidget>

class QMainWindow;

namespace burnish {

// A dock widget that hides its title bar while it is tabbed.
class PanelDock : public QDockWidget {
    Q_OBJECT

public:
    PanelDock(const QString& title, QWidget* content, QMainWindow& window);

    // Forces the title bar to be shown, so that the panel can be moved or closed.
    void setTitleBarForced(bool forced);
    void focusFirstControl();

private:
    void updateTitleBars();

    QMainWindow& window_;
    QWidget* titleBar_;
    QWidget* emptyTitleBar_;
    bool titleBarForced_ = false;
};

}  // namespace burnish
