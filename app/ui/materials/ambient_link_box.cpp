#include "ui/materials/ambient_link_box.h"

#include "document/ambient_diffuse_link.h"
#include "ui/document_observers.h"
#include "ui/widgets/mixed_state.h"

#include <QCheckBox>
#include <QCoreApplication>

#include <algorithm>

namespace burnish {
namespace {

class AmbientLinkBox {
    Q_DECLARE_TR_FUNCTIONS(AmbientLinkBox)
};

}  // namespace

QWidget* makeAmbientLinkBox(Document& document, AmbientDiffuseLink& link, Face side) {
    auto* box = new QCheckBox(AmbientLinkBox::tr("= Diffuse"));
    box->setAccessibleName(side == Face::Front ? AmbientLinkBox::tr("Link ambient and diffuse, front")
                                               : AmbientLinkBox::tr("Link ambient and diffuse, back"));
    box->setToolTip(
        AmbientLinkBox::tr("Edit the ambient and diffuse colours as one (GL_AMBIENT_AND_DIFFUSE).\nLinking gives both "
                           "the diffuse colour."));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto refresh = [&document, &link, box, side] {
        const QList<int>& materials = document.selection().materials;
        const auto linkedCount =
            std::ranges::count_if(materials, [&](int material) { return link.isLinked({material, side}); });
        setCheckBoxState(*box, linkedCount > 0, linkedCount > 0 && linkedCount < materials.size());
    };
    QObject::connect(box, &QCheckBox::clicked, &link, [&link, side](bool linked) { link.setLinked(side, linked); });
    QObject::connect(&link, &AmbientDiffuseLink::changed, box, refresh);
    observeDocument(document, SceneAspect::SelectedMaterials, box, refresh);
    return box;
}

}  // namespace burnish
