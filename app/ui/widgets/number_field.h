#pragma once

#include "ui/widgets/text_field.h"

#include <optional>

namespace burnish {

struct NumberRange {
    // The range of the slider bar. Typed values, and drags in a field with no bar, are limited by `minimum` and
    // `maximum`.
    double softMinimum = 0;
    double softMaximum = 1;
    double minimum = -1e9;
    double maximum = 1e9;
    int decimals = 3;
    double exponent = 1;  // Above 1, small values take more of the bar.
    bool hasBar = true;
};

// A numeric field, edited by a horizontal drag (finer with Shift), by the arrow keys, or by a click and typing.
class NumberField : public TextField {
    Q_OBJECT

public:
    explicit NumberField(const NumberRange& range = {}, QWidget* parent = nullptr);

    double value() const { return value_; }
    // Does not emit edited().
    void setValue(double value);
    void setRange(const NumberRange& range);
    // A short name shown inside the field.
    void setLabel(const QString& label);
    void setSuffix(const QString& suffix);
    // Sets the evenly spaced colour stops of the gradient along the bar.
    void setTrack(const QList<QColor>& colors);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(double value);
    // Emitted at the end of a gesture, which comprises all edited() signals since the previous editFinished().
    void editFinished();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        double x;
        double position;
        bool moved = false;
    };

    bool isTyping() const { return !isReadOnly(); }
    void setTyping(bool typing);
    void updateText();
    void commitText();
    double mapValueToPosition(double value) const;
    double mapPositionToValue(double position) const;
    double clampPosition(double position) const;
    void stepValue(double fraction);
    void editValue(double value);
    void finishEdit();
    void paintBar(QPainter& painter) const;

    NumberRange range_;
    double value_ = 0;
    QString label_;
    QString suffix_;
    QList<QColor> track_;
    std::optional<Drag> drag_;
    bool editInProgress_ = false;
};

}  // namespace burnish
