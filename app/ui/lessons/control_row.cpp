#include "ui/lessons/control_row.h"

#include "teaching/lessons/attempt.h"
#include "ui/document_observers.h"
#include "ui/widgets/color_math.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace burnish {
namespace {

class ControlRow {
    Q_DECLARE_TR_FUNCTIONS(ControlRow)
};

QWidget* makeSettingCheckBox(Attempt& attempt, const Setting& setting) {
    auto* box = new QCheckBox(QString(setting.label).replace('&', "&&"));
    QObject::connect(box, &QCheckBox::clicked, &attempt, [&attempt, setting](bool on) {
        attempt.setValue(setting, glm::vec4(on ? 1 : 0));
        attempt.document().closeUndoStep();
    });
    observeDocument(attempt.document(), SceneAspect::All, box,
                    [&attempt, setting, box] { box->setChecked(setting.get(attempt.document().scene()).x != 0); });
    return box;
}

QWidget* makeSettingComboBox(Attempt& attempt, const Setting& setting) {
    auto* box = new QComboBox;
    box->setAccessibleName(setting.label);
    for (const Setting::Option& option : setting.options) box->addItem(option.label);
    QObject::connect(box, &QComboBox::activated, &attempt, [&attempt, setting](int index) {
        attempt.setValue(setting, glm::vec4(float(index)));
        attempt.document().closeUndoStep();
    });
    observeDocument(attempt.document(), SceneAspect::All, box,
                    [&attempt, setting, box] { box->setCurrentIndex(int(setting.get(attempt.document().scene()).x)); });
    return box;
}

// Returns the gradient colours of the slider track for `component`, from minimum to maximum.
QList<QColor> computeTrackColors(const Setting& setting, int component, const Scene& scene) {
    QList<QColor> track;
    if (setting.kind == Setting::Kind::Index) {
        const auto entries = scene.palette.computeEntries();
        for (int i = int(setting.sliderRange.min); i <= int(setting.sliderRange.max); ++i)
            track << toDisplayColor(entries.at(i));
    } else if (setting.kind == Setting::Kind::Rgb) {
        glm::vec4 color = setting.get(scene);
        for (const float end : {setting.sliderRange.min, setting.sliderRange.max}) {
            color[component] = end;
            track << toDisplayColor(color);
        }
    }
    return track;
}

NumberField* makeSettingNumberField(Attempt& attempt, const Setting& setting, int component) {
    const bool isInteger = setting.sliderRange.max - setting.sliderRange.min > 20;
    auto* field = new NumberField({.softMinimum = setting.sliderRange.min,
                                   .softMaximum = setting.sliderRange.max,
                                   .minimum = setting.allowed.min,
                                   .maximum = setting.allowed.max,
                                   .decimals = isInteger ? 0 : 2});
    field->setAccessibleName(setting.label);
    if (setting.kind == Setting::Kind::Angle) field->setSuffix("°");
    if (setting.componentCount() > 1) {
        const QStringList names =
            setting.kind == Setting::Kind::Rgb
                ? QStringList{ControlRow::tr("R", "red"), ControlRow::tr("G", "green"), ControlRow::tr("B", "blue")}
                : QStringList{"X", "Y", "Z"};
        field->setLabel(names.at(component));
        field->setAccessibleName(setting.label + ' ' + names.at(component));
    }
    Document& document = attempt.document();
    QObject::connect(field, &NumberField::edited, &attempt, [&attempt, &document, setting, component](double number) {
        glm::vec4 value = setting.get(document.scene());
        value[component] = float(number);
        attempt.setValue(setting, value);
    });
    QObject::connect(field, &NumberField::editFinished, &document, &Document::closeUndoStep);
    observeDocument(document, SceneAspect::All, field, [&document, setting, component, field] {
        field->setValue(setting.get(document.scene())[component]);
        field->setTrack(computeTrackColors(setting, component, document.scene()));
    });
    return field;
}

}  // namespace

QWidget* makeControlRow(Attempt& attempt, const Setting& setting) {
    if (setting.kind == Setting::Kind::Switch) return makeSettingCheckBox(attempt, setting);
    QList<QWidget*> fields;
    for (int i = 0; i < setting.componentCount(); ++i)
        fields << (setting.kind == Setting::Kind::Choice ? makeSettingComboBox(attempt, setting)
                                                         : makeSettingNumberField(attempt, setting, i));
    return makeVBox({makeNote(setting.label), makeHBox(fields)}, 3);
}

}  // namespace burnish
