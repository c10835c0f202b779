#include "models/scene/gl_features.h"
#include "ui/document_observers.h"
#include "ui/features.h"
#include "ui/lighting/light_editor.h"
#include "ui/lighting/light_strip.h"
#include "ui/lighting/rig_menu.h"
#include "ui/widgets/color_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QPushButton>

namespace burnish {
namespace {

class LightingPanel {
    Q_DECLARE_TR_FUNCTIONS(LightingPanel)
};

Section* makeLightsSection(MainWindow& window) {
    auto* section = new Section(LightingPanel::tr("Lights"));
    auto* rigs = new QPushButton(LightingPanel::tr("Rigs"));
    rigs->setMenu(new RigMenu(window, rigs));
    section->addHeaderWidget(rigs);
    section->addRow(new LightStrip(window.document()));
    return section;
}

Section* makeLightModelSection(Document& document) {
    auto* section = new Section(LightingPanel::tr("Light model"));
    auto* ambient = new ColorField(LightingPanel::tr("Scene ambient"));
    ambient->setObjectName("lightModel.ambient");
    section->addRow(ambient);
    QObject::connect(ambient, &ColorField::edited, &document, [&document](const Color& color) {
        const auto change = [&](Scene& scene) { scene.lighting.model.ambient = color; };
        document.edit(LightingPanel::tr("Scene ambient"), change, Merge::Yes);
    });
    QObject::connect(ambient, &ColorField::editFinished, &document, &Document::closeUndoStep);
    observeDocument(document, SceneAspect::Lighting, ambient,
                    [&document, ambient] { ambient->setValue(document.scene().lighting.model.ambient); });

    const auto addCheckBox = [&](bool LightModel::* member, const QString& text, const QString& tip) {
        auto* box = new QCheckBox(text);
        box->setToolTip(tip);
        section->addRow(box);
        QObject::connect(box, &QCheckBox::clicked, &document, [&document, member, text](bool on) {
            document.edit(text, [&](Scene& scene) { scene.lighting.model.*member = on; });
        });
        return box;
    };
    QCheckBox* twoSided =
        addCheckBox(&LightModel::twoSided, LightingPanel::tr("Two-sided lighting"),
                    LightingPanel::tr("Lights back faces with the back material, and with their normals reversed."));
    QCheckBox* localViewer = addCheckBox(
        &LightModel::localViewer, LightingPanel::tr("Local viewer"),
        LightingPanel::tr("Works highlights out from where the camera stands, not from infinitely far away."));
    QCheckBox* separate =
        addCheckBox(&LightModel::separateSpecular, LightingPanel::tr("Highlights over textures"),
                    LightingPanel::tr("Adds the specular colour after texturing, so that a texture does not tint "
                                      "it.\nThis is OpenGL 1.2, and applies only while the scene shows a texture."));
    separate->setObjectName("lightModel.separateSpecular");
    observeDocument(document,
                    SceneAspect::Lighting | SceneAspect::Geometry | SceneAspect::Materials | SceneAspect::Display,
                    section, [=, &document] {
                        twoSided->setChecked(document.scene().lighting.model.twoSided);
                        localViewer->setChecked(document.scene().lighting.model.localViewer);
                        separate->setEnabled(usesTextures(document.scene()));
                        separate->setChecked(usesSeparateSpecular(document.scene()));
                    });
    return section;
}

}  // namespace

void addLighting(const EditorContext& context) {
    MainWindow& window = context.window;
    Document& document = context.document;
    window.addPanel(
        "lighting", LightingPanel::tr("Lighting"),
        makeScrollableColumn({makeLightsSection(window), new LightEditor(document), makeLightModelSection(document)}),
        DockPosition::Right);
}

}  // namespace burnish
