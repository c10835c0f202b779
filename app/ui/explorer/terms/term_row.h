#pragma once

#include "preview/probe/term_views.h"
#include "ui/explorer/figure.h"

#include <QAbstractButton>

namespace burnish {

// Returns the emission, ambient, diffuse, specular and result views of `light`, or of the whole scene if it is empty.
QList<TermView> makeTermViews(std::optional<int> light);

// Lays out one labelled image per view, with + and = operators between them if `isAdditive` is true.
Figure makeTermRowFigure(const QList<TermView>& views, const QList<QImage>& images, bool isAdditive);
inline constexpr int termFigureSide = 112;

// A thumbnail button for one view. Checked while the viewport shows that view.
class TermButton : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr int side = 74;

    // `sign` is the operator drawn to the left of the thumbnail, and may be empty.
    TermButton(const TermView& view, QString sign);

    const TermView& view() const { return view_; }
    void setView(const TermView& view);
    const QImage& image() const { return image_; }
    void setImage(const QImage& image);
    void setSignVisible(bool visible);

protected:
    void paintEvent(QPaintEvent* event) override;
    // TermTool's current view determines the checked state.
    void nextCheckState() override {}

private:
    TermView view_;
    QString sign_;
    bool signVisible_ = true;
    QImage image_;
};

}  // namespace burnish
