#include "ui/widgets/number_field.h"

#include "ui/theme/theme.h"
#include "ui/widgets/mixed_state.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <utility>

namespace burnish {
namespace {

constexpr double dragThreshold = 3;
// The minimum drag distance, in pixels, that spans the range. Keeps narrow fields from being too sensitive.
constexpr int minDragRangePixels = 160;

double computeSignedPower(double base, double exponent) {
    return std::copysign(std::pow(std::abs(base), exponent), base);
}

double roundToDecimals(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale + 0.0;  // adding zero turns -0 into 0
}

bool canStartNumber(const QString& text) {
    return text.size() == 1 && (text[0].isDigit() || QString("+-.,").contains(text));
}

}  // namespace

NumberField::NumberField(const NumberRange& range, QWidget* parent) : TextField(parent), range_(range) {
    setFixedHeight(controlHeight);
    setAlignment(Qt::AlignRight);
    setTyping(false);
}

void NumberField::setValue(double value) {
    if (std::exchange(value_, value) != value && !isTyping()) updateText();
}

void NumberField::updateText() {
    QLocale format = locale();
    format.setNumberOptions(QLocale::OmitGroupSeparator);
    setText(format.toString(roundToDecimals(value_, range_.decimals), 'f', range_.decimals));
    update();
}

void NumberField::setRange(const NumberRange& range) {
    range_ = range;
    updateText();
}

void NumberField::setLabel(const QString& label) {
    label_ = label;
    update();
}

void NumberField::setSuffix(const QString& suffix) {
    suffix_ = suffix;
    update();
}

void NumberField::setTrack(const QList<QColor>& colors) {
    track_ = colors;
    update();
}

QSize NumberField::sizeHint() const { return {72, controlHeight}; }

QSize NumberField::minimumSizeHint() const { return {40, controlHeight}; }

bool NumberField::event(QEvent* event) {
    // Outside text editing, shortcuts such as Undo and Copy go to the window, but unmodified digits never do.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (!isTyping() || key->key() == Qt::Key_Escape) {
            const bool command = key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
            event->setAccepted(isTyping() || (canStartNumber(key->text()) && !command));
            return true;
        }
    }
    if (event->type() == QEvent::MouseButtonDblClick && !isTyping()) {
        mousePressEvent(static_cast<QMouseEvent*>(event));
        return true;
    }
    return TextField::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    if (isTyping()) {
        TextField::paintEvent(event);
        return;
    }
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(.5, .5, -.5, -.5), cornerRadius, cornerRadius);
    painter.fillPath(outline, colors.field);
    if (range_.hasBar) {
        painter.setClipPath(outline);
        paintBar(painter);
        painter.setClipping(false);
    }
    if (hasFocus() || (underMouse() && isEnabled()))
        painter.strokePath(outline, hasFocus() ? colors.accent : colors.hover);

    const QRect textRect = rect().adjusted(7, 0, -7, track_.isEmpty() ? 0 : -3);
    painter.setPen(isEnabled() ? colors.dimText : colors.faintText);
    painter.drawText(textRect, Qt::AlignVCenter | Qt::AlignLeft, label_);
    const QColor valueColor = isMixed(*this) ? colors.dimText : colors.text;
    painter.setPen(isEnabled() ? valueColor : colors.faintText);
    painter.drawText(textRect, Qt::AlignVCenter | Qt::AlignRight, isMixed(*this) ? getMixedText() : text() + suffix_);
}

void NumberField::paintBar(QPainter& painter) const {
    const ThemeColors& colors = themeColors();
    const double position = mapValueToPosition(value_);
    const double end = std::clamp(position, 0.0, 1.0) * width();
    const bool isOutOfRange = position < -1e-6 || position > 1 + 1e-6;
    const QColor normalColor = isEnabled() ? colors.raised : colors.line;
    if (!isMixed(*this))
        painter.fillRect(QRectF(0, 0, end, height()), isOutOfRange ? colors.selectionBackground : normalColor);
    if (track_.size() < 2) return;

    QLinearGradient gradient(0, 0, width(), 0);
    for (qsizetype i = 0; i < track_.size(); ++i) gradient.setColorAt(double(i) / double(track_.size() - 1), track_[i]);
    painter.fillRect(QRectF(0, height() - 4, width(), 4), gradient);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (isTyping()) {
        TextField::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        drag_ = Drag{event->position().x(), mapValueToPosition(value_)};
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (isTyping()) TextField::mouseMoveEvent(event);
    if (!drag_) return;
    const double distance = event->position().x() - drag_->x;
    if (!drag_->moved && std::abs(distance) < dragThreshold) return;

    const double speed = event->modifiers() & Qt::ShiftModifier ? .1 : 1;
    const double position = clampPosition(drag_->position + speed * distance / std::max(width(), minDragRangePixels));
    drag_ = Drag{event->position().x(), position, true};
    editValue(roundToDecimals(mapPositionToValue(position), range_.decimals));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_) {
        if (isTyping()) TextField::mouseReleaseEvent(event);
        return;
    }
    if (!drag_->moved) setTyping(true);
    drag_.reset();
    finishEdit();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isTyping()) {
        if (enter) {
            commitText();
        } else if (event->key() == Qt::Key_Escape) {
            setTyping(false);
        } else {
            TextField::keyPressEvent(event);
        }
        return;
    }
    const double fraction = event->modifiers() & Qt::ShiftModifier ? .001 : .01;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Right: stepValue(fraction); break;
    case Qt::Key_Down:
    case Qt::Key_Left: stepValue(-fraction); break;
    case Qt::Key_PageUp: stepValue(10 * fraction); break;
    case Qt::Key_PageDown: stepValue(-10 * fraction); break;
    default:
        if (enter || canStartNumber(event->text())) {
            setTyping(true);
            if (!enter) TextField::keyPressEvent(event);
        } else {
            event->ignore();
        }
    }
}

void NumberField::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !drag_) finishEdit();
    TextField::keyReleaseEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    if (isTyping() && event->reason() != Qt::PopupFocusReason) commitText();
    drag_.reset();
    finishEdit();
    TextField::focusOutEvent(event);
}

void NumberField::contextMenuEvent(QContextMenuEvent* event) {
    if (isTyping()) TextField::contextMenuEvent(event);
}

void NumberField::setTyping(bool typing) {
    setReadOnly(!typing);
    setCursor(typing ? Qt::IBeamCursor : Qt::SizeHorCursor);
    if (typing) {
        selectAll();
    } else {
        updateText();
    }
}

void NumberField::commitText() {
    // Unmodified text must not round the value to the displayed precision.
    const bool changed = isModified();
    bool valid = false;
    const double typed = text().remove(suffix_).replace(',', '.').replace(u'−', '-').toDouble(&valid);
    setTyping(false);
    if (changed && valid && std::isfinite(typed)) editValue(range_.decimals == 0 ? std::round(typed) : typed);
    finishEdit();
}

double NumberField::mapValueToPosition(double value) const {
    return computeSignedPower((value - range_.softMinimum) / (range_.softMaximum - range_.softMinimum),
                              1 / range_.exponent);
}

double NumberField::mapPositionToValue(double position) const {
    return std::lerp(range_.softMinimum, range_.softMaximum, computeSignedPower(position, range_.exponent));
}

// Clamps `position` to the ends of the bar, extended to include a typed value that is outside them.
double NumberField::clampPosition(double position) const {
    if (!range_.hasBar)
        return std::clamp(position, mapValueToPosition(range_.minimum), mapValueToPosition(range_.maximum));
    const double current = mapValueToPosition(value_);
    return std::clamp(position, std::min(current, 0.0), std::max(current, 1.0));
}

void NumberField::stepValue(double fraction) {
    const double minStep = std::copysign(std::pow(10.0, -range_.decimals), fraction);
    const double change = mapPositionToValue(mapValueToPosition(value_) + fraction) - value_;
    const double target = value_ + (std::abs(change) < std::abs(minStep) ? minStep : change);
    editValue(roundToDecimals(mapPositionToValue(clampPosition(mapValueToPosition(target))), range_.decimals));
}

void NumberField::editValue(double value) {
    value = std::clamp(value, range_.minimum, range_.maximum);
    if (value == value_ && !isMixed(*this)) return;
    setValue(value);
    editInProgress_ = true;
    emit edited(value);
}

void NumberField::finishEdit() {
    if (std::exchange(editInProgress_, false)) emit editFinished();
}

}  // namespace burnish
