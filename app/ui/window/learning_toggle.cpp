#include "ui/features.h"
#include "ui/theme/icons.h"
#include "ui/window/main_window.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace burnish {

void addLearningToggle(const EditorContext& context) {
    MainWindow& window = context.window;
    auto* toggle = new QAction(loadIcon("learn"), MainWindow::tr("&Learning panels"), &window);
    toggle->setIconText(MainWindow::tr("Learn"));
    toggle->setIconVisibleInMenu(false);
    toggle->setCheckable(true);
    toggle->setShortcut(Qt::Key_F4);
    toggle->setToolTip(MainWindow::tr("See why a pixel has its colour, and learn the lighting equation (F4)"));
    QObject::connect(toggle, &QAction::triggered, &window, &MainWindow::setLearning);
    QObject::connect(&window, &MainWindow::learningChanged, toggle, &QAction::setChecked);

    QMenu& menu = window.menu(Menu::Learn);
    menu.insertAction(menu.insertSeparator(menu.actions().value(0)), toggle);

    window.toolBar().addSeparator();
    window.toolBar().addAction(toggle);
    qobject_cast<QToolButton*>(window.toolBar().widgetForAction(toggle))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

}  // namespace burnish
