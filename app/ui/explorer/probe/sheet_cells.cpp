#include "ui/explorer/probe/sheet_cells.h"

#include "preview/probe/sheet_writer.h"
#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QPainter>

#include <algorithm>

namespace burnish {
namespace {

constexpr int numberFontSize = 11;
constexpr int symbolFontSize = 14;
constexpr qreal numberLineHeight = 12;
constexpr qreal symbolLineHeight = 17;
constexpr qreal baselineOffset = 4;  // From the math axis.
constexpr qreal channelsHalfHeight = 1.5 * numberLineHeight + 2;
constexpr qreal chipWidth = 15;
constexpr QSizeF swatchSize(68, 32);

MathText makeOperatorText(const SheetCell& cell) {
    if (cell.symbol == "∑") return MathText::fromSymbols(cell.symbol, 19);
    if (cell.symbol == "(" || cell.symbol == ")") return MathText::fromSymbols(cell.symbol, 20);
    return MathText::fromSymbols(cell.symbol, symbolFontSize);
}

MathText makeSymbolText(const SheetCell& cell) { return MathText::fromSymbols(cell.symbol, symbolFontSize); }

qreal measureChannelsWidth(const glm::vec3& color) {
    const QFontMetricsF metrics(makeFigureFont(numberFontSize));
    qreal maxTextWidth = metrics.horizontalAdvance("0.000");
    for (int i = 0; i < 3; ++i)
        maxTextWidth = std::max(maxTextWidth, metrics.horizontalAdvance(SheetWriter::formatFixed(color[i])));
    return chipWidth + maxTextWidth + 7;
}

void paintChannels(QPainter& painter, const SheetCell& cell, QPointF center) {
    const qreal width = measureChannelsWidth(cell.color);
    const QRectF frame(center - QPointF(width / 2, channelsHalfHeight), QSizeF(width, 2 * channelsHalfHeight));
    painter.setPen(cell.tracked ? QPen(themeColors().accent, 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(themeColors().field);
    painter.drawRoundedRect(frame, 3, 3);
    paintSwatch(painter, {frame.topLeft(), QSizeF(chipWidth, frame.height())}, cell.color);
    painter.setFont(makeFigureFont(numberFontSize));
    for (int i = 0; i < 3; ++i) {
        const float value = cell.color[i];
        QColor textColor = std::abs(value) < 0.0005F ? themeColors().faintText : themeColors().text;
        if (value > 1.0005F || value < -0.0005F) textColor = themeColors().warning;
        painter.setPen(textColor);
        painter.drawText(
            QPointF(frame.left() + chipWidth + 4, center.y() + (i - 1) * numberLineHeight + baselineOffset),
            SheetWriter::formatFixed(value));
    }
}

void paintNamedSwatch(QPainter& painter, const SheetCell& cell, QPointF center) {
    const QRectF box(center - QPointF(swatchSize.width(), swatchSize.height()) / 2, swatchSize);
    paintSwatch(painter, box, cell.color);
    painter.setFont(makeFigureFont(numberFontSize));
    painter.setPen(qGray(toDisplayColor(cell.color).rgb()) < 130 ? Qt::white : Qt::black);
    painter.drawText(box, Qt::AlignCenter, cell.valueText);
    painter.setPen(themeColors().dimText);
    MathText::fromPlainText(cell.symbol, numberFontSize).drawCentered(painter, {center.x(), box.bottom() + 13});
}

}  // namespace

CellExtent measureCell(const SheetCell& cell, bool inFormula) {
    const qreal labelHeight = cell.symbol.isEmpty() ? 0 : symbolLineHeight;
    const qreal numberWidth = MathText::fromPlainText(cell.valueText, numberFontSize + 1).width();
    switch (cell.kind) {
    case SheetCell::Kind::Symbol:
        return {makeOperatorText(cell).width(), inFormula ? 13.0 : 8.0, inFormula ? 13.0 : 8.0};
    case SheetCell::Kind::Number: return {std::max(makeSymbolText(cell).width(), numberWidth), 9 + labelHeight, 9};
    case SheetCell::Kind::Reciprocal: {
        const qreal symbolWidth = MathText::fromSymbols(cell.symbol, symbolFontSize).width();
        return {symbolWidth + numberWidth + 30, 18, 21};
    }
    case SheetCell::Kind::Rgb:
        return {std::max(makeSymbolText(cell).width(), measureChannelsWidth(cell.color)),
                channelsHalfHeight + labelHeight, channelsHalfHeight};
    case SheetCell::Kind::Swatch: break;
    }
    return {swatchSize.width(), swatchSize.height() / 2, swatchSize.height() / 2 + 17};
}

void paintCell(QPainter& painter, const SheetCell& cell, bool inFormula, const QRectF& box, qreal axis) {
    const qreal centerX = box.center().x();
    const auto paintLabel = [&] {
        painter.setPen(themeColors().dimText);
        makeSymbolText(cell).drawCentered(painter, {centerX, box.top() + symbolLineHeight - 5});
    };
    const auto paintFraction = [&](const MathText& numerator, const MathText& divisor, qreal left) {
        const qreal center = left + divisor.width() / 2 + 2;
        numerator.drawCentered(painter, {center, axis - 4});
        painter.drawLine(QLineF(left, axis + 0.5, left + divisor.width() + 4, axis + 0.5));
        divisor.drawCentered(painter, {center, axis + 16});
        return left + divisor.width() + 4;
    };
    painter.setPen(themeColors().text);
    switch (cell.kind) {
    case SheetCell::Kind::Symbol:
        if (!inFormula) painter.setPen(themeColors().dimText);
        makeOperatorText(cell).drawCentered(painter, {centerX, axis + baselineOffset + (inFormula ? 1 : 0)});
        break;
    case SheetCell::Kind::Number:
        MathText::fromPlainText(cell.valueText, numberFontSize + 1)
            .drawCentered(painter, {centerX, axis + baselineOffset});
        paintLabel();
        break;
    case SheetCell::Kind::Reciprocal: {
        painter.setPen(themeColors().dimText);
        const qreal right = paintFraction(MathText::fromSymbols("1", symbolFontSize), makeSymbolText(cell), box.left());
        MathText::fromSymbols("=", symbolFontSize).drawCentered(painter, {right + 11, axis + baselineOffset});
        painter.setPen(themeColors().text);
        paintFraction(MathText::fromPlainText("1", numberFontSize + 1),
                      MathText::fromPlainText(cell.valueText, numberFontSize + 1), right + 22);
        break;
    }
    case SheetCell::Kind::Rgb:
        paintChannels(painter, cell, {centerX, axis});
        paintLabel();
        break;
    case SheetCell::Kind::Swatch: paintNamedSwatch(painter, cell, {centerX, axis}); break;
    }
}

void paintSwatch(QPainter& painter, const QRectF& box, const glm::vec3& color) {
    painter.setPen(QPen(themeColors().hover, 1));
    painter.setBrush(toDisplayColor(color));
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
}

// The drawn range covers the material's colour indexes and the pixel's index.
void paintRamp(QPainter& painter, const RampPosition& ramp, const QRectF& box) {
    const auto [low, high] = std::minmax({ramp.colorIndexes.x, ramp.colorIndexes.y, ramp.colorIndexes.z, ramp.index});
    const auto roundToEntry = [](float index) { return qRound(std::clamp(index, 0.0F, float(paletteSize - 1))); };
    const int first = roundToEntry(low);
    const int last = roundToEntry(high);
    const QRectF bar(box.left() + 14, box.top() + 22, box.width() - 28, 22);
    const qreal step = bar.width() / (last - first + 1);
    const auto mapIndexToX = [&](float index) {
        return std::clamp(bar.left() + (index - float(first) + 0.5) * step, bar.left(), bar.right());
    };
    const auto drawClampedLabel = [&](const MathText& label, qreal x, qreal baseline) {
        const qreal half = label.width() / 2;
        label.drawCentered(painter, {std::max(std::min(x, box.right() - half), box.left() + half), baseline});
    };

    // Each entry overlaps the next by one pixel, so that antialiasing leaves no seams.
    for (int entry = first; entry <= last; ++entry) {
        const qreal left = bar.left() + (entry - first) * step;
        painter.fillRect(QRectF(left, bar.top(), std::min(step + 1, bar.right() - left), bar.height()),
                         toDisplayColor(ramp.palette.at(entry)));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(themeColors().hover);
    painter.drawRect(bar);

    painter.setPen(themeColors().dimText);
    // Labels that would overlap are merged.
    std::array<std::pair<qreal, QString>, 3> ticks{{{mapIndexToX(ramp.colorIndexes.x), "a_m"},
                                                    {mapIndexToX(ramp.colorIndexes.y), "d_m"},
                                                    {mapIndexToX(ramp.colorIndexes.z), "s_m"}}};
    std::ranges::sort(ticks);
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        const auto& [x, symbols] = ticks[i];
        painter.drawLine(QLineF(x, bar.bottom(), x, bar.bottom() + 4));
        const MathText label = MathText::fromSymbols(symbols, symbolFontSize);
        if (i + 1 < ticks.size() && ticks[i + 1].first - x < label.width() + 4) {
            ticks[i + 1].second.prepend(symbols + ", ");
        } else {
            drawClampedLabel(label, x, bar.bottom() + 17);
        }
    }

    const qreal x = mapIndexToX(ramp.index);
    painter.setPen(themeColors().accent);
    drawClampedLabel(MathText::fromPlainText(SheetWriter::formatFixed(ramp.index), numberFontSize + 1), x,
                     box.top() + 11);
    painter.setPen(Qt::NoPen);
    painter.setBrush(themeColors().accent);
    painter.drawPolygon(QPolygonF{{x, bar.top() + 1}, {x - 5, bar.top() - 7}, {x + 5, bar.top() - 7}});
}

}  // namespace burnish
