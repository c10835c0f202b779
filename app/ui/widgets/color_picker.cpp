#include "ui/widgets/color_picker.h"

#include "ui/widgets/color_math.h"
#include "ui/widgets/color_wheel.h"
#include "ui/widgets/mixed_state.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/text_field.h"

#include <QAbstractButton>
#include <QBoxLayout>

#include <algorithm>
#include <ranges>
#include <utility>

namespace burnish {
namespace {

constexpr float hueRangeDegrees = 360;
constexpr std::array<NumberRange, 3> hsvRanges{{
    {.softMaximum = hueRangeDegrees, .minimum = 0, .maximum = hueRangeDegrees, .decimals = 0},
    {.minimum = 0, .maximum = 1},
    {.minimum = 0},
}};

}  // namespace

ColorPicker::ColorPicker(QWidget* parent)
    : QWidget(parent),
      entries_(1),
      wheel_(new ColorWheel),
      model_(new SegmentedControl({tr("HSV"), tr("RGB")})),
      alpha_(new NumberField),
      hex_(new TextField) {
    auto* numbers = new QVBoxLayout;
    numbers->setSpacing(4);
    numbers->addWidget(model_);
    for (int channel = 0; channel < 3; ++channel) {
        auto* field = channels_[channel] = new NumberField;
        numbers->addWidget(field);
        connect(field, &NumberField::edited, this, [=, this](double value) { editChannel(channel, float(value)); });
        connect(field, &NumberField::editFinished, this, &ColorPicker::editFinished);
    }
    numbers->addWidget(alpha_);
    numbers->addWidget(hex_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 4);
    row->addWidget(wheel_);
    row->addLayout(numbers, 1);

    alpha_->setLabel(tr("A"));
    alpha_->setAccessibleName(tr("Alpha"));
    alpha_->hide();
    hex_->setAccessibleName(tr("Hex colour"));
    hex_->setAlignment(Qt::AlignCenter);
    hex_->setSelectsAllOnClick(true);

    connect(wheel_, &ColorWheel::edited, this, [this](float hue, float saturation) {
        // Raises a value of 0 to 0.5, because a hue has no visible effect on black.
        editHsv([=](glm::vec3& hsv) { hsv = {hue, saturation, hsv.z > 0 ? hsv.z : .5F}; });
    });
    connect(wheel_, &ColorWheel::editFinished, this, &ColorPicker::editFinished);
    connect(alpha_, &NumberField::edited, this,
            [this](double alpha) { editRgba([=](glm::vec4& color) { color.a = float(alpha); }); });
    connect(alpha_, &NumberField::editFinished, this, &ColorPicker::editFinished);
    connect(model_, &SegmentedControl::activated, this, &ColorPicker::configureChannelFields);
    connect(hex_, &QLineEdit::editingFinished, this, &ColorPicker::commitHex);
    configureChannelFields();
}

void ColorPicker::Entry::setColor(const glm::vec4& value) {
    if (std::exchange(color, value) != value) hsv = toHsv(value, hsv);
}

void ColorPicker::setValues(const QList<glm::vec4>& colors) {
    if (colors == values()) return;
    entries_.resize(colors.size());
    for (auto&& [entry, color] : std::views::zip(entries_, colors)) entry.setColor(color);
    refresh();
}

QList<glm::vec4> ColorPicker::values() const {
    return entries_ | std::views::transform(&Entry::color) | std::ranges::to<QList<glm::vec4>>();
}

void ColorPicker::setAlphaVisible(bool visible) { alpha_->setVisible(visible); }

void ColorPicker::setTabOrderAfter(QWidget* previous) {
    for (QWidget* next : std::initializer_list<QWidget*>{model_->segment(0), model_->segment(1), channels_[0],
                                                         channels_[1], channels_[2], alpha_, hex_}) {
        setTabOrder(previous, next);
        previous = next;
    }
}

bool ColorPicker::isHsvMode() const { return model_->currentIndex() == 0; }

void ColorPicker::configureChannelFields() {
    const auto names = isHsvMode() ? std::array{tr("Hue"), tr("Saturation"), tr("Value")}
                                   : std::array{tr("Red"), tr("Green"), tr("Blue")};
    for (size_t channel = 0; channel < channels_.size(); ++channel) {
        channels_[channel]->setLabel(names[channel].left(1));
        channels_[channel]->setAccessibleName(names[channel]);
        channels_[channel]->setRange(isHsvMode() ? hsvRanges[channel] : NumberRange{});
    }
    channels_[0]->setSuffix(isHsvMode() ? "°" : "");
    refresh();
}

void ColorPicker::refresh() {
    const Entry current = entries_.last();
    const auto getChannels = [this](const Entry& entry) { return isHsvMode() ? entry.hsv : glm::vec3(entry.color); };
    const auto isProjectionMixed = [&](const auto& projection) {
        return std::ranges::any_of(entries_,
                                   [&](const Entry& entry) { return projection(entry) != projection(current); });
    };
    const glm::vec3 values = getChannels(current);
    for (int channel = 0; channel < 3; ++channel) {
        const bool hue = isHsvMode() && channel == 0;
        QList<QColor> track;
        for (int stop = 0; stop <= 6; ++stop) {
            glm::vec3 varied = hue ? glm::vec3(0, .8, .9) : values;
            varied[channel] = float(stop) / 6;
            track.append(toDisplayColor(isHsvMode() ? fromHsv(varied) : varied));
        }
        channels_[channel]->setTrack(track);
        channels_[channel]->setValue(values[channel] * (hue ? hueRangeDegrees : 1));
        setMixed(*channels_[channel],
                 isProjectionMixed([&](const Entry& entry) { return getChannels(entry)[channel]; }));
    }
    wheel_->setHsv(current.hsv);
    alpha_->setValue(current.color.a);
    setMixed(*alpha_, isProjectionMixed([](const Entry& entry) { return entry.color.a; }));
    const bool rgbMixed = isProjectionMixed([](const Entry& entry) { return glm::vec3(entry.color); });
    hex_->setPlaceholderText(rgbMixed ? getMixedText() : QString());
    hex_->setText(rgbMixed ? QString() : toDisplayColor(current.color).name().toUpper());
}

void ColorPicker::editChannel(int channel, float value) {
    if (isHsvMode()) {
        editHsv([=](glm::vec3& hsv) { hsv[channel] = channel == 0 ? value / hueRangeDegrees : value; });
    } else {
        editRgba([=](glm::vec4& color) { color[channel] = value; });
    }
}

void ColorPicker::editHsv(const std::function<void(glm::vec3&)>& change) {
    for (Entry& entry : entries_) {
        change(entry.hsv);
        entry.color = {fromHsv(entry.hsv), entry.color.a};
    }
    refresh();
    emit edited(glm::vec4(entries_.last().color));
}

void ColorPicker::editRgba(const std::function<void(glm::vec4&)>& change) {
    QList<glm::vec4> colors = values();
    std::ranges::for_each(colors, change);
    setValues(colors);
    emit edited(colors.last());
}

void ColorPicker::commitHex() {
    const QString text = hex_->text().trimmed();
    const QString name = QColor::isValidColorName(text) ? text : '#' + text;
    // QColor also accepts 8, 9 and 12 digits, which here are a typing mistake.
    const QColor typed = !name.startsWith('#') || name.size() == 4 || name.size() == 7 ? QColor(name) : QColor();
    if (hex_->isModified() && typed.isValid()) {
        editRgba([&](glm::vec4& color) { color = {toRgbVector(typed), color.a}; });
        emit editFinished();
    }
    refresh();
}

}  // namespace burnish
