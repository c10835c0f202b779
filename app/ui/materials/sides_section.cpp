#include "document/material_edits.h"
#include "document/selection_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/material_actions.h"
#include "ui/materials/material_ball.h"
#include "ui/materials/sections.h"
#include "ui/materials/sides_grid.h"
#include "ui/palette/palette_status.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/mixed_state.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QToolButton>

namespace burnish {
namespace {

QWidget* makeMaterialHeader(MainWindow& window) {
    Document& document = window.document();
    auto* name = new ElidedLabel;
    name->setProperty("role", "title");
    observeDocument(document, SceneAspect::SelectedMaterials, name, [name, &document] {
        const QString& current = getCurrentMaterial(document).name;
        const int otherCount = int(document.selection().materials.size()) - 1;
        name->setText(otherCount > 0 ? SidesGrid::tr("%1 and %n more", nullptr, otherCount).arg(current) : current);
    });
    return makeHBox({name, makeMenuButton("more", SidesGrid::tr("Material commands"), &window.menu(Menu::Material))});
}

QWidget* makeSideBall(MainWindow& window, Face side, const QString& text) {
    Document& document = window.document();
    auto* ball = new MaterialBall(window.thumbnails());
    ball->setText(text);
    ball->setCheckable(true);
    ball->setFixedHeight(92);
    const auto updateChecked = [=, &document] {
        ball->setChecked(getEditedFace(document, side) != side || document.selection().side == side);
    };
    observeDocument(document, SceneAspect::SelectedMaterials, ball, updateChecked);
    observeDocumentThrottled(document, SceneAspect::SelectedMaterials, ball,
                             [=, &document] { ball->setMaterial(getCurrentMaterial(document), side); });
    QObject::connect(ball, &MaterialBall::clicked, &document, [=, &document] {
        selectSide(document, side);
        updateChecked();
    });
    return ball;
}

QWidget* makeSideButtons(Document& document, const MaterialActions& actions) {
    auto* buttons = new QWidget;
    buttons->setFixedWidth(rowLabelWidth);
    auto* column = new QVBoxLayout(buttons);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addStretch();
    for (QAction* action : {actions.linkAction(), actions.swapAction()}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        column->addWidget(button);
        if (action == actions.linkAction())
            observeDocument(document, SceneAspect::SelectedMaterials, button,
                            [&document, button] { setMixed(*button, isSelectionMixed(document, &Material::linked)); });
    }
    column->addStretch();
    return buttons;
}

QLabel* makeIndexModeNote(Document& document) {
    QLabel* label = makeNote();
    observeDocument(document, SceneAspect::Display | SceneAspect::Palette, label, [label, &document] {
        const Scene& scene = document.scene();
        label->setText(SidesGrid::tr("Colour-index lighting uses only the shininess and the three indexes.") + ' ' +
                       (scene.palette.automatic
                            ? SidesGrid::tr("The dimmed values decide the palette, which is fitted after every edit.")
                            : SidesGrid::tr("The dimmed values have no effect, because the palette is manual.")));
        label->setVisible(scene.display.colorMode == ColorMode::Index);
    });
    return label;
}

}  // namespace

QWidget* makeSidesSection(MainWindow& window, const MaterialActions& actions, AmbientDiffuseLink& link) {
    Document& document = window.document();
    QLabel* oneSided = makeNote(SidesGrid::tr("Two-sided lighting is off, so the front's values shade both sides."));
    observeDocument(document, SceneAspect::SelectedMaterials | SceneAspect::Lighting, oneSided, [oneSided, &document] {
        oneSided->setHidden(document.scene().lighting.model.twoSided || getCurrentMaterial(document).linked);
    });
    QWidget* section = makeColumn(
        {makeMaterialHeader(window),
         makeHBox({makeSideButtons(document, actions), makeSideBall(window, Face::Front, SidesGrid::tr("Front")),
                   makeSideBall(window, Face::Back, SidesGrid::tr("Back"))}),
         new SidesGrid(document, link, listSurfaceValues()), makeIndexModeNote(document), oneSided});
    section->layout()->setContentsMargins(12, 8, 12, 10);
    return section;
}

QWidget* makeIndexSection(Document& document, AmbientDiffuseLink& link) {
    auto* section = new Section(SidesGrid::tr("Colour indexes"), false);
    section->addRow(new SidesGrid(document, link, listIndexValues()));
    section->addRow(makePaletteStatus(document));
    observeDocument(document, SceneAspect::Display, section, [section, &document] {
        section->setRelevant(document.scene().display.colorMode == ColorMode::Index);
    });
    return section;
}

}  // namespace burnish
