// Figures: drawings that use the same paint code on screen and in exported files.
#pragma once

#include <QPointF>
#include <QSize>
#include <QString>

#include <functional>

class QPainter;
class QWidget;

namespace burnish {

class MainWindow;

struct Figure {
    QString title;
    QSize size;
    std::function<void(QPainter&)> paint;
};

enum class FigureFormat { Png, Svg };

// The scale factor of an exported PNG relative to the on-screen size.
inline constexpr int figureScale = 4;

// Writes `figure` to `path` atomically, with the theme's panel colour as background. Throws FileError.
void writeFigure(const Figure& figure, const QString& path, FigureFormat format);

using FigureCallback = std::function<void(const Figure&)>;

// Creates a menu button that prompts for a PNG or SVG path, and writes the figure that `requestFigure` passes to its
// callback, synchronously or asynchronously.
QWidget* makeSaveFigureButton(MainWindow& window, const QString& title,
                              const std::function<void(const FigureCallback&)>& requestFigure);

// Draws an arrow from `tail` to `tip` with the painter's pen.
void drawArrow(QPainter& painter, QPointF tail, QPointF tip);

}  // namespace burnish
