#include "ui/export/material_comparison.h"

#include "models/library/default_scene.h"
#include "preview/thumbnails.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>

namespace burnish {
namespace {

constexpr QSize comparisonImageSize(264, 228);

}  // namespace

MaterialComparison::MaterialComparison(Thumbnails& thumbnails) : thumbnails_(thumbnails) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const QStringList names{tr("Before export"), tr("After export")};
    for (int column = 0; column < names.size(); ++column) {
        Pane& pane = panes_.at(column);
        pane = {QString("export %1").arg(column), new QLabel, makeCaption(tr("As it is")), makeDefaultScene()};
        pane.image->setAccessibleName(names[column]);
        pane.image->setProperty("role", "well");
        pane.image->setAlignment(Qt::AlignCenter);
        pane.image->setMinimumSize(comparisonImageSize);
        grid->addWidget(pane.image, 0, column);
        grid->addWidget(pane.title, 1, column, Qt::AlignHCenter);
    }
    connect(&thumbnails, &Thumbnails::ready, this, [this](const QString& key) {
        if (key == panes_[0].key || key == panes_[1].key) updateImages();
    });
}

void MaterialComparison::setMaterials(const Material& before, const Material& after, const QString& afterTitle,
                                      const Lighting& lighting) {
    panes_[0].scene.model.materials[0] = before;
    panes_[1].scene.model.materials[0] = after;
    panes_[1].title->setText(afterTitle);
    for (Pane& pane : panes_) pane.scene.lighting = lighting;
    updateImages();
}

void MaterialComparison::updateImages() {
    for (const Pane& pane : panes_) {
        QPixmap image = QPixmap::fromImage(
            thumbnails_.requestImage(pane.key, pane.scene, comparisonImageSize * devicePixelRatioF()));
        image.setDevicePixelRatio(devicePixelRatioF());
        pane.image->setPixmap(image);
    }
}

}  // namespace burnish
