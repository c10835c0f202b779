#include "ui/explorer/math_text.h"

#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>

namespace burnish {

QColor getVectorColor(QChar vector, bool onDark) {
    switch (vector.unicode()) {
    case 'N': return onDark ? QColor(0x6c, 0xb6, 0xff) : QColor(0x12, 0x63, 0xc4);
    case 'L': return onDark ? QColor(0xff, 0xd8, 0x4d) : QColor(0xa3, 0x72, 0x00);
    case 'V': return onDark ? QColor(0x6f, 0xe3, 0xa5) : QColor(0x12, 0x80, 0x4a);
    case 'H': return onDark ? QColor(0xff, 0x8a, 0xd8) : QColor(0xb8, 0x2a, 0x8a);
    default: return {};
    }
}

QColor getVectorColor(QChar vector) { return getVectorColor(vector, themeColors().isDark()); }

QFont makeFigureFont(int pixelSize, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Fully hinted text does not scale linearly in width, and figures are exported at a larger scale.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

MathText MathText::fromSymbols(const QString& text, int pixelSize) {
    QFont font = makeFigureFont(pixelSize);
    font.setFamily("STIXGeneral");
    font.setStyleHint(QFont::Serif);
    return {text, font, true};
}

MathText MathText::fromPlainText(const QString& text, int pixelSize) {
    return {text, makeFigureFont(pixelSize), false};
}

MathText::MathText(const QString& text, const QFont& font, bool symbolic) {
    static const QRegularExpression tokenPattern(R"(([_^])([\p{L}\d.]+)|\p{L}+|[^_^\p{L}]+)");
    for (const QRegularExpressionMatch& match : tokenPattern.globalMatch(text)) {
        const QString script = match.captured(1);
        Run run{match.captured(script.isEmpty() ? 0 : 2), font, {width_, 0}};
        if (!script.isEmpty()) {
            run.font.setPixelSize(std::max(qRound(0.72 * font.pixelSize()), 9));
            run.offset += QPointF(0.5, (script == "^" ? -0.38 : 0.2) * font.pixelSize());
        }
        if (symbolic && run.text.size() == 1 && run.text.front().isLetter()) {
            run.color = getVectorColor(run.text.front());
            run.font.setBold(run.color.isValid());
            run.font.setItalic(run.text.front().isLower());
        }
        width_ = run.offset.x() + QFontMetricsF(run.font).horizontalAdvance(run.text);
        runs_.append(run);
    }
}

void MathText::draw(QPainter& painter, QPointF start) const {
    const QPen pen = painter.pen();
    for (const Run& run : runs_) {
        painter.setFont(run.font);
        painter.setPen(run.color.isValid() ? QPen(run.color) : pen);
        painter.drawText(start + run.offset, run.text);
    }
    painter.setPen(pen);
}

void MathText::drawCentered(QPainter& painter, QPointF baselineCenter) const {
    draw(painter, baselineCenter - QPointF(width_ / 2, 0));
}

}  // namespace burnish
