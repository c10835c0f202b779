#include "ui/window/interface_size.h"

#include "ui/settings.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QActionGroup>
#include <QMenu>

namespace burnish {
namespace {

constexpr const char* interfaceSizeKey = "interfaceSize";
constexpr std::array interfaceSizes{100, 125, 150};

// In percent.
int getSavedInterfaceSize() {
    const int stored = openSettings().value(interfaceSizeKey).toInt();
    return std::clamp(stored, interfaceSizes.front(), interfaceSizes.back());
}

}  // namespace

void applyInterfaceSize() {
    const int percent = getSavedInterfaceSize();
    if (percent != 100 && qEnvironmentVariableIsEmpty("QT_SCALE_FACTOR"))
        qputenv("QT_SCALE_FACTOR", QByteArray::number(percent / 100.0));
}

void addInterfaceSizeMenu(MainWindow& window) {
    QMenu* menu = window.menu(Menu::Window).addMenu(MainWindow::tr("Interface &size"));
    auto* group = new QActionGroup(menu);
    for (const int percent : interfaceSizes) {
        QAction* action = menu->addAction(MainWindow::tr("%L1%").arg(percent), &window, [&window, percent] {
            openSettings().setValue(interfaceSizeKey, percent);
            window.notices().post({.kind = Notice::Kind::Information,
                                   .text = MainWindow::tr("The size changes the next time Burnish starts."),
                                   .topic = interfaceSizeKey});
        });
        action->setCheckable(true);
        action->setChecked(percent == getSavedInterfaceSize());
        group->addAction(action);
    }
}

}  // namespace burnish
