#include "ui/widgets/color_field.h"

#include "ui/widgets/color_picker.h"
#include "ui/widgets/color_swatch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/mixed_state.h"

#include <QBoxLayout>
#include <QLabel>

namespace burnish {

ColorField::ColorField(const QString& label, QWidget* parent) : QWidget(parent), swatch_(new ColorSwatch) {
    setVBoxLayout(this, {makeHBox({makeRowLabel(label), swatch_})}, rowSpacing);
    swatch_->setAccessibleName(label);
    connect(swatch_, &ColorSwatch::toggled, this, &ColorField::setExpanded);
}

glm::vec4 ColorField::value() const { return swatch_->value(); }

void ColorField::setValues(const QList<glm::vec4>& colors) {
    colors_ = colors;
    swatch_->setValue(colors.last());
    setMixed(*swatch_, colors.count(colors.last()) != colors.size());
    if (picker_) picker_->setValues(colors);
}

void ColorField::setExpanded(bool expanded) {
    if (!picker_) {
        picker_ = new ColorPicker;
        picker_->setValues(colors_);
        picker_->setAlphaVisible(alphaVisible_);
        layout()->addWidget(picker_);
        picker_->setTabOrderAfter(swatch_);
        connect(picker_, &ColorPicker::edited, this, [this] { setValues(picker_->values()); });
        connect(picker_, &ColorPicker::edited, this, &ColorField::edited);
        connect(picker_, &ColorPicker::editFinished, this, &ColorField::editFinished);
    }
    picker_->setVisible(expanded);
    scrollIntoViewForKeyboard(this, *swatch_);
}

}  // namespace burnish
