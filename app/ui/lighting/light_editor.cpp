#include "ui/lighting/light_editor.h"

#include "document/light_edits.h"
#include "ui/document_observers.h"
#include "ui/widgets/color_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/vector_field.h"

#include <QMap>

namespace burnish {
namespace {

bool isSpotParameter(const LightParameter& parameter) { return QLatin1StringView(parameter.key).startsWith(u"spot"); }

bool isAttenuation(const LightParameter& parameter) {
    return QLatin1StringView(parameter.key).endsWith(u"Attenuation");
}

template <class Field>
using FieldValue = decltype(std::declval<Field>().value());

// Merges a field's value into a parameter. Components that the field lacks, such as a position's w, are preserved.
glm::vec4 mergeFieldValue(const glm::vec4&, const glm::vec4& value) { return value; }
glm::vec4 mergeFieldValue(const glm::vec4& old, const glm::vec3& value) { return {value, old.w}; }
glm::vec4 mergeFieldValue(const glm::vec4&, double value) { return glm::vec4(float(value)); }

// Returns the parameter's label without the words that the section title already contains.
QString getShortLabel(const LightParameter& parameter) {
    const QMap<QByteArray, QString> labels{
        {"spotDirection", LightEditor::tr("Direction")},  {"spotExponent", LightEditor::tr("Exponent")},
        {"spotCutoff", LightEditor::tr("Cut-off")},       {"constantAttenuation", LightEditor::tr("Constant")},
        {"linearAttenuation", LightEditor::tr("Linear")}, {"quadraticAttenuation", LightEditor::tr("Quadratic")}};
    return labels.value(parameter.key, parameter.getLabel());
}

NumberField* makeLightNumberField(const LightParameter& parameter) {
    const bool isAngle = parameter.validRange.max == noSpotCutoff;
    auto* field = new NumberField({.softMinimum = parameter.sliderRange.min,
                                   .softMaximum = parameter.sliderRange.max,
                                   .minimum = parameter.validRange.min,
                                   // GL rejects a cut-off between 90 and 180 degrees.
                                   .maximum = isAngle ? parameter.sliderRange.max : parameter.validRange.max,
                                   .decimals = isAttenuation(parameter) ? 3 : 1,
                                   .exponent = isAngle ? 1.0 : 2.0});
    if (isAngle) field->setSuffix("°");
    return field;
}

}  // namespace

LightEditor::LightEditor(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    auto* colors = new Section(tr("Colour"));
    auto* positionSection = new Section(tr("Place"));
    auto* spot = new Section(tr("Spot"));
    auto* attenuation = new Section(tr("Attenuation"));
    setVBoxLayout(this, {colors, positionSection, spot, attenuation});

    addBrightness(*colors);
    addKindAndAnchor(*positionSection);
    for (const LightParameter& parameter : lightParameters) {
        Section* section = parameter.kind == ParameterKind::Color ? colors : positionSection;
        if (isSpotParameter(parameter)) section = spot;
        if (isAttenuation(parameter)) section = attenuation;
        addParameter(*section, parameter);
    }
    observeDocument(document, SceneAspect::Lighting, this, [this, spot, attenuation] {
        spot->setVisible(selectedLight().isSpotlight());
        attenuation->setVisible(!selectedLight().isDirectional());
    });
}

const Light& LightEditor::selectedLight() const {
    return document_.scene().lighting.lights.at(document_.selection().light);
}

void LightEditor::editLight(const QString& label, const std::function<void(Light&)>& change, Merge merge) {
    const int index = document_.selection().light;
    document_.edit(
        tr("Light %1: %2").arg(index).arg(label), [&](Scene& scene) { change(scene.lighting.lights.at(index)); },
        merge);
}

void LightEditor::addBrightness(Section& section) {
    // At zero, the colour would be lost.
    auto* field = new NumberField({.softMinimum = 0.01, .softMaximum = 2, .minimum = 0.01, .decimals = 2});
    field->setToolTip(tr("Scales the diffuse and specular colours together."));
    section.addRow(tr("Brightness"), field);
    connect(field, &NumberField::edited, this, [this](double value) {
        editLight(tr("Brightness"), [&](Light& edited) { setLightBrightness(edited, float(value)); });
    });
    connect(field, &NumberField::editFinished, &document_, &Document::closeUndoStep);
    observeDocument(document_, SceneAspect::Lighting, field,
                    [this, field] { field->setValue(getLightBrightness(selectedLight())); });
}

void LightEditor::addKindAndAnchor(Section& section) {
    auto* kind = new SegmentedControl({tr("Directional"), tr("Point"), tr("Spot")});
    auto* anchor = new SegmentedControl({tr("Camera"), tr("World")});
    section.addRow(tr("Kind"), kind);
    section.addRow(tr("Fixed to"), anchor);
    const Camera& camera = document_.scene().camera;
    connect(kind, &SegmentedControl::activated, this, [this, &camera](int segmentIndex) {
        editLight(tr("Kind"), [&](Light& edited) { setLightKind(edited, LightKind(segmentIndex), camera); }, Merge::No);
    });
    connect(anchor, &SegmentedControl::activated, this, [this, &camera](int segmentIndex) {
        editLight(
            tr("Fixed to"), [&](Light& edited) { edited = reanchorLight(edited, LightAnchor(segmentIndex), camera); },
            Merge::No);
    });
    observeDocument(document_, SceneAspect::Lighting, this, [this, kind, anchor] {
        kind->setCurrentIndex(int(getLightKind(selectedLight())));
        anchor->setCurrentIndex(int(selectedLight().anchor));
    });
}

void LightEditor::addParameter(Section& section, const LightParameter& parameter) {
    const auto bindField = [&]<class Field>(Field* field) {
        field->setToolTip(parameter.glSymbol);
        field->setObjectName(QString("light.") + parameter.key);
        connect(field, &Field::edited, this, [this, &parameter](const FieldValue<Field>& value) {
            editLight(parameter.getLabel(), [&](Light& edited) {
                parameter.setValue(edited, mergeFieldValue(parameter.getValue(edited), value));
            });
        });
        connect(field, &Field::editFinished, &document_, &Document::closeUndoStep);
        observeDocument(document_, SceneAspect::Lighting, field, [this, field, &parameter] {
            if constexpr (std::is_same_v<Field, NumberField>) {
                field->setValue(parameter.getValue(selectedLight()).x);
            } else {
                field->setValue(parameter.getValue(selectedLight()));
            }
        });
        return field;
    };
    if (parameter.kind == ParameterKind::Color) {
        section.addRow(bindField(new ColorField(parameter.getLabel())));
        return;
    }
    QWidget* field = parameter.kind == ParameterKind::Number
                         ? static_cast<QWidget*>(bindField(makeLightNumberField(parameter)))
                         : bindField(new VectorField);
    section.addRow(getShortLabel(parameter), field);
    field->setAccessibleName(parameter.getLabel());
}

}  // namespace burnish
