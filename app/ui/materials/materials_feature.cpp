#include "document/ambient_diffuse_link.h"
#include "ui/features.h"
#include "ui/materials/material_actions.h"
#include "ui/materials/material_list.h"
#include "ui/materials/sections.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace burnish {

void addMaterials(const EditorContext& context) {
    MainWindow& window = context.window;
    Document& document = context.document;
    auto* list = new MaterialList(window);
    window.menu(Menu::Material).addAction(MaterialList::tr("&Rename"), Qt::Key_F2, list, [list, &window] {
        window.showPanel("materials");
        list->renameCurrentMaterial();
    });
    window.menu(Menu::Material).addSeparator();
    const auto* actions = new MaterialActions(window);
    auto* link = new AmbientDiffuseLink(document, &window);

    window.addPanel("material", MaterialList::tr("Material"),
                    makeScrollableColumn({makeSidesSection(window, *actions, *link), makeTextureSection(window),
                                          makeColorMaterialSection(document), makeIndexSection(document, *link),
                                          makeVariationsSection(window, *link)}),
                    DockPosition::Right);
    window.addPanel("materials", MaterialList::tr("Materials"), list, DockPosition::UpperLeft);
}

}  // namespace burnish
