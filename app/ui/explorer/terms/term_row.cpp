#include "ui/explorer/terms/term_row.h"

#include "ui/explorer/math_text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace burnish {
namespace {

constexpr int termSignWidth = 14;
constexpr int termNameHeight = 18;

QString getTermCaption(const TermView& view) {
    return view.kind == TermView::Kind::Result && view.light ? TermButton::tr("Light %1").arg(*view.light)
                                                             : view.getKindName();
}

void paintTerm(QPainter& painter, const QRectF& box, const QImage& image, const QString& name, const QString& sign,
               qreal signWidth) {
    painter.drawImage(box, image);
    painter.setPen(themeColors().dimText);
    MathText::fromPlainText(name, 11).drawCentered(painter, {box.center().x(), box.bottom() + 13});
    MathText::fromSymbols(sign, 15).drawCentered(painter, {box.left() - signWidth / 2, box.center().y() + 5});
}

}  // namespace

QList<TermView> makeTermViews(std::optional<int> light) {
    using enum TermView::Kind;
    return {{Emission, light}, {Ambient, light}, {Diffuse, light}, {Specular, light}, {Result, light}};
}

Figure makeTermRowFigure(const QList<TermView>& views, const QList<QImage>& images, bool isAdditive) {
    static constexpr int margin = 10;
    static constexpr int gap = 22;
    const QSize size(int(views.size()) * (termFigureSide + gap) - gap + 2 * margin,
                     termFigureSide + termNameHeight + 3 * margin / 2);
    return {TermButton::tr("The terms of the lighting equation"), size, [=](QPainter& painter) {
                for (int i = 0; i < views.size(); ++i) {
                    const QString sign = views[i].kind == TermView::Kind::Result ? "=" : "+";
                    paintTerm(painter,
                              QRectF(margin + i * (termFigureSide + gap), margin, termFigureSide, termFigureSide),
                              images[i], getTermCaption(views[i]), isAdditive && i > 0 ? sign : QString(), gap);
                }
            }};
}

TermButton::TermButton(const TermView& view, QString sign) : sign_(std::move(sign)) {
    setView(view);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(termSignWidth + side, side + termNameHeight);
}

void TermButton::setView(const TermView& view) {
    view_ = view;
    setText(view.formatTitle());
    setToolTip(tr("%1: show it in the viewport").arg(view.formatTitle()));
}

void TermButton::setImage(const QImage& image) {
    image_ = image;
    update();
}

void TermButton::setSignVisible(bool visible) {
    signVisible_ = visible;
    update();
}

void TermButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF box(termSignWidth, 0, side, side);
    painter.fillRect(box, themeColors().field);
    paintTerm(painter, box, image_, getTermCaption(view_), signVisible_ ? sign_ : QString(), termSignWidth);

    // Paints over the corners, because a clip path is not antialiased.
    QPainterPath corners;
    corners.addRect(box);
    corners.addRoundedRect(box, cornerRadius, cornerRadius);
    painter.fillPath(corners, themeColors().panel);
    if (!isChecked() && !underMouse() && !hasFocus()) return;
    painter.setPen(QPen(isChecked() && !hasFocus() ? themeColors().accent : themeColors().dimText, 2));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), cornerRadius - 1, cornerRadius - 1);
}

}  // namespace burnish
