#pragma once

#include "ui/explorer/plots/plot.h"

#include <optional>

namespace burnish {

// Plots a factor of the lighting equation against an angle or a distance. Both axes start at 0.
class LinePlot : public Plot {
    Q_OBJECT

public:
    struct Axes {
        QString yLabel;  // In the syntax of MathText::fromSymbols().
        QString xLabel;
        qreal maxX = 90;
        qreal tickStep = 15;
        QString unit;
    };

    LinePlot(const QString& title, Axes axes);

    // The plot coordinates of the probed point, if any.
    std::optional<QPointF> probedPoint() const { return probedPoint_; }
    void setProbedPoint(std::optional<QPointF> point);
    // Sets a message, drawn over the plot, that explains why the curve is constant. The curve is then not filled.
    void setMessage(const QString& message);

private:
    void paintPlot(QPainter& painter) const override;
    void paintAxes(QPainter& painter, const QRectF& frame, qreal maxY) const;

    Axes axes_;
    std::optional<QPointF> probedPoint_;
    QString message_;
};

}  // namespace burnish
