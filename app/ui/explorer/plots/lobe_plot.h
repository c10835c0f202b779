#pragma once

#include "ui/explorer/plots/plot.h"

namespace burnish {

// Polar plot of reflected intensity by view direction, with a draggable light. A curve's x is the angle from the normal
// in degrees, and its y is the intensity.
class LobePlot : public Plot {
    Q_OBJECT

public:
    explicit LobePlot(const QString& title);

    float lightAngle() const { return lightAngle_; }
    QPointF getLightHandlePosition() const;
    // Sets the maximum intensity of any curve at any light angle, which determines the radial scale.
    void setMaxIntensity(qreal maxIntensity);

signals:
    void lightMoved();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintPlot(QPainter& painter) const override;
    void paintGrid(QPainter& painter) const;
    void paintVectors(QPainter& painter) const;
    QPointF origin() const;
    qreal radius() const;
    QPointF mapFromPolar(qreal angle, qreal pixels) const;
    void moveLight(qreal angle);

    float lightAngle_ = -40;
    qreal outerRingValue_ = 1;
};

}  // namespace burnish
