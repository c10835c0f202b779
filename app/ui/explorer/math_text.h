#pragma once

#include <QColor>
#include <QFont>
#include <QList>

class QPainter;

namespace burnish {

// Returns the colour of the arrow and symbol of `vector` (N, L, V or H), for a dark or a light background.
QColor getVectorColor(QChar vector, bool onDark);
// Returns the colour of `vector` for the current theme's panel background.
QColor getVectorColor(QChar vector);

// One line of mathematical text, in which _ begins a subscript and ^ a superscript.
class MathText {
public:
    // Uses a serif font, with italic variables and bold, coloured vectors.
    static MathText fromSymbols(const QString& text, int pixelSize);
    // Uses the application font.
    static MathText fromPlainText(const QString& text, int pixelSize);

    qreal width() const { return width_; }
    // Draws the text with the painter's pen. `start` is the left end of the baseline.
    void draw(QPainter& painter, QPointF start) const;
    void drawCentered(QPainter& painter, QPointF baselineCenter) const;

private:
    struct Run {
        QString text;
        QFont font;
        QPointF offset;
        QColor color;
    };

    MathText(const QString& text, const QFont& font, bool symbolic);

    QList<Run> runs_;
    qreal width_ = 0;
};

// Returns the application font, sized in pixels so that it is independent of the paint device's DPI.
QFont makeFigureFont(int pixelSize, QFont::Weight weight = QFont::Normal);

}  // namespace burnish
