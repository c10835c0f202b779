#include "ui/features.h"
#include "ui/theme/theme.h"
#include "ui/window/interface_size.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace burnish {
namespace {

void addToggle(QMenu& menu, const QString& text, bool on, const std::function<void(bool)>& toggle) {
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, &menu, toggle);
}

}  // namespace

void addWindowCommands(const EditorContext& context) {
    MainWindow& window = context.window;
    QMenu& menu = window.menu(Menu::Window);
    menu.addSeparator();
    addToggle(menu, MainWindow::tr("Re&arrange panels"), false, [&window](bool on) { window.setPanelsMovable(on); });
    menu.addAction(MainWindow::tr("&Reset layout"), &window, &MainWindow::resetLayout);
    menu.addSeparator();
    addToggle(menu, MainWindow::tr("Light &theme"), getSavedTheme() == Theme::Light,
              [](bool light) { setTheme(light ? Theme::Light : Theme::Dark); });
    addInterfaceSizeMenu(window);
    menu.addAction(MainWindow::tr("&Full screen"), Qt::Key_F11, &window,
                   [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });

    window.menu(Menu::File).addSeparator();
    window.menu(Menu::File).addAction(MainWindow::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close);
}

}  // namespace burnish
