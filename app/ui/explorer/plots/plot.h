#pragma once

#include "ui/explorer/figure.h"

#include <QPolygonF>
#include <QWidget>

namespace burnish {

struct PlotCurve {
    QString name;
    QPolygonF points;
    QColor color;
    bool isBackFace = false;  // Dashed and unfilled, so that it can overlay the front face's curve.

    bool operator==(const PlotCurve&) const = default;
};

// Base class of plots, which use the same paint code on screen and for export.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot(const QString& title, int height);

    const QList<PlotCurve>& curves() const { return curves_; }
    void setCurves(const QList<PlotCurve>& curves);
    // The result refers to this plot, and is valid only until the plot changes.
    Figure toFigure() const;

protected:
    static constexpr int labelSize = 11;

    void paintEvent(QPaintEvent* event) override;
    virtual void paintPlot(QPainter& painter) const = 0;

    // Strokes `line`. For a front-face curve, also fills the polygon `outline`.
    static void paintCurve(QPainter& painter, const PlotCurve& curve, const QPolygonF& line, const QPolygonF& outline);
    // Draws the legend of the named curves, downwards from `topRight`.
    void paintLegend(QPainter& painter, QPointF topRight) const;

private:
    QList<PlotCurve> curves_;
};

}  // namespace burnish
