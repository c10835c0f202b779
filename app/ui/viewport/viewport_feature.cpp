#include "ui/features.h"
#include "ui/viewport/image_dialog.h"
#include "ui/viewport/standard_tools.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace burnish {

void addViewport(const EditorContext& context) {
    MainWindow& window = context.window;
    for (const QList<QAction*>& group : context.viewportTools.actionGroups) {
        window.menu(Menu::View).addActions(group);
        window.menu(Menu::View).addSeparator();
    }
    window.menu(Menu::File).addSeparator();
    window.menu(Menu::File).addActions(ImageDialog::makeActions(context.viewport));
}

}  // namespace burnish
