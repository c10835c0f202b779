#include "document/material_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/sections.h"
#include "ui/widgets/color_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/mixed_state.h"
#include "ui/widgets/section.h"
#include "ui/widgets/segmented_control.h"

#include <QCheckBox>
#include <QComboBox>

#include <ranges>

namespace burnish {
namespace {

constexpr std::array trackedFaces{Face::Front, Face::Back, Face::FrontAndBack};

class ColorMaterialSection : public Section {
    Q_OBJECT

public:
    explicit ColorMaterialSection(Document& document) : Section(tr("Colour material"), false), document_(document) {
        enabled_->setAccessibleName(tr("Use a colour material"));
        enabled_->setToolTip(tr("Let a colour stand in for some of the values above (glColorMaterial)"));
        mode_->addItem(tr("Ambient and diffuse"), unsigned(ColorMaterialMode::AmbientAndDiffuse));
        for (const SideParameter& row : sideParameters) {
            if (row.kind == ParameterKind::Color) mode_->addItem(row.getLabel(), row.glName);
        }
        mode_->setPlaceholderText(getMixedText());
        color_->setAlphaVisible(true);
        color_->setObjectName("colorMaterial.color");
        addHeaderWidget(enabled_);
        addRow(tr("Face"), face_);
        addRow(tr("Takes over"), mode_);
        addRow(tr("Source"), source_);
        addRow(color_);

        connect(enabled_, &QCheckBox::clicked, this, [this](bool on) { setMember(&ColorMaterial::enabled, on); });
        connect(face_, &SegmentedControl::activated, this,
                [this](int index) { setMember(&ColorMaterial::face, trackedFaces.at(index)); });
        connect(mode_, &QComboBox::activated, this,
                [this] { setMember(&ColorMaterial::mode, ColorMaterialMode(mode_->currentData().toUInt())); });
        connect(source_, &SegmentedControl::activated, this,
                [this](int index) { setMember(&ColorMaterial::source, ColorSource(index)); });
        connect(color_, &ColorField::edited, this, &ColorMaterialSection::editColors);
        connect(color_, &ColorField::editFinished, &document, &Document::closeUndoStep);
        observeDocument(document, SceneAspect::SelectedMaterials, this, [this] { refresh(); });
    }

private:
    template <class Value>
    void setMember(Value ColorMaterial::* member, const Value& value) {
        document_.editSelectedMaterials(tr("Colour material"),
                                        [&](Material& material) { material.colorMaterial.*member = value; });
    }

    void editColors() {
        const auto change = [this](Scene& scene) {
            for (const auto& [index, color] : std::views::zip(document_.selection().materials, color_->values()))
                scene.model.materials[index].colorMaterial.color = color;
        };
        document_.edit(tr("Current colour"), change, Merge::Yes);
    }

    void refresh() {
        const auto isMemberMixed = [this](auto member) {
            return isSelectionMixed(document_,
                                    [=](const Material& material) { return material.colorMaterial.*member; });
        };
        const ColorMaterial& current = getCurrentMaterial(document_).colorMaterial;
        setCheckBoxState(*enabled_, current.enabled, isMemberMixed(&ColorMaterial::enabled));
        face_->setState(int(std::ranges::find(trackedFaces, current.face) - trackedFaces.begin()),
                        isMemberMixed(&ColorMaterial::face));
        setMixed(*mode_, isMemberMixed(&ColorMaterial::mode));
        mode_->setCurrentIndex(isMixed(*mode_) ? -1 : mode_->findData(unsigned(current.mode)));
        source_->setState(int(current.source), isMemberMixed(&ColorMaterial::source));
        color_->setValues(
            collectSelectedValues(document_, [](const Material& material) { return material.colorMaterial.color; }));
        setRowsEnabled(enabled_->isChecked());
        setRelevant(enabled_->isChecked());
    }

    Document& document_;
    QCheckBox* enabled_ = new QCheckBox(tr("On"));
    SegmentedControl* face_ = new SegmentedControl({tr("Front"), tr("Back"), tr("Both")});
    QComboBox* mode_ = new QComboBox;
    SegmentedControl* source_ = new SegmentedControl({tr("Current colour"), tr("Vertices")});
    ColorField* color_ = new ColorField(tr("Colour"));
};

}  // namespace

QWidget* makeColorMaterialSection(Document& document) { return new ColorMaterialSection(document); }

}  // namespace burnish

#include "color_material_section.moc"
