#include "ui/explorer/terms/term_legend.h"

#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QPainter>

namespace burnish {
namespace {

constexpr qreal legendBarHeight = 11;

void paintLegendSwatch(QPainter& painter, const QRectF& box, const QColor& color) {
    painter.setPen(themeColors().hover);
    painter.setBrush(color);
    painter.drawRect(box);
}

void paintLegendLabel(QPainter& painter, qreal x, const QString& text) {
    painter.setPen(themeColors().dimText);
    MathText::fromPlainText(text, 10).drawCentered(painter, {x, legendBarHeight + 14});
}

}  // namespace

TermLegend::TermLegend(QWidget* parent) : QWidget(parent) { setFixedSize(244, 27); }

void TermLegend::setView(const TermView& view) {
    view_ = view;
    setVisible(view.isDotProduct() || view.kind == TermView::Kind::Clamped);
    update();
}

void TermLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (view_.isDotProduct()) {
        paintScale(painter);
    } else {
        paintChannels(painter);
    }
}

void TermLegend::paintScale(QPainter& painter) const {
    paintLegendSwatch(painter, {8, 2, 28, legendBarHeight}, toDisplayColor(toFalseColor(0)));
    paintLegendLabel(painter, 22, tr("unlit"));
    const QRect bar(54, 2, width() - 64, int(legendBarHeight) + 1);
    for (int x = 0; x < bar.width(); ++x) {
        painter.fillRect(bar.left() + x, bar.top(), 1, bar.height(),
                         toDisplayColor(toFalseColor((float(x) + 0.5F) / float(bar.width()))));
    }
    for (const qreal value : {0.0, 0.25, 0.5, 0.75, 1.0})
        paintLegendLabel(painter, bar.left() + value * bar.width(), QString::number(value));
}

void TermLegend::paintChannels(QPainter& painter) const {
    const QList<std::pair<QString, QColor>> keys{{tr("R"), Qt::red},     {tr("G"), Qt::green},    {tr("B"), Qt::blue},
                                                 {tr("RG"), Qt::yellow}, {tr("RB"), Qt::magenta}, {tr("GB"), Qt::cyan},
                                                 {tr("all"), Qt::white}};
    qreal left = 8;
    for (const auto& [name, color] : keys) {
        paintLegendSwatch(painter, {left, 2, 28, legendBarHeight}, color);
        paintLegendLabel(painter, left + 14, name);
        left += 33;
    }
}

}  // namespace burnish
