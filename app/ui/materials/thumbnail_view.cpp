#include "ui/materials/thumbnail_view.h"

#include "models/library/default_scene.h"
#include "models/shapes/shapes.h"
#include "preview/thumbnails.h"

#include <QStyledItemDelegate>

namespace burnish {
namespace {

// Returns a sphere scene or, if the two sides differ, the shader ball without its stand, which exposes back faces.
Scene makeThumbnailScene(const Material& material) {
    static const Scene sphereScene = makeSceneWithModel(*makeShape("sphere"));
    static const Scene shaderBallScene = [] {
        Scene ball = makeDefaultScene();
        ball.model.parts.removeIf([](const Part& part) { return part.material != 0; });
        ball.model.updateBounds();
        ball.camera.orbit(-4, 0);
        return ball;
    }();
    Scene scene = material.front == material.back ? sphereScene : shaderBallScene;
    scene.model.materials[0] = material;
    scene.camera.zoom(1.06F);
    return scene;
}

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    explicit ThumbnailDelegate(ThumbnailView* view) : QStyledItemDelegate(view), view_(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QPixmap image = view_->getThumbnail(index);
        QStyleOptionViewItem iconOption = option;
        iconOption.icon = image;
        iconOption.icon.addPixmap(image, QIcon::Selected);  // Prevents Qt's selection tint.
        QStyledItemDelegate::paint(painter, iconOption, index);
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        if (view_->gridSize().isValid()) return view_->gridSize() - QSize(2, 2);
        return {0, view_->iconSize().height() + 4};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        if (view_->viewMode() == QListView::IconMode) option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
    }

private:
    ThumbnailView* view_;
};

}  // namespace

ThumbnailView::ThumbnailView(Thumbnails& thumbnails, int side, QWidget* parent)
    : QListView(parent), thumbnails_(thumbnails) {
    setItemDelegate(new ThumbnailDelegate(this));
    setIconSize({side, side});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
}

QPixmap ThumbnailView::getThumbnail(const QModelIndex& index) const {
    QPixmap image = QPixmap::fromImage(thumbnails_.requestImage(
        index.data(KeyRole).toString(), makeThumbnailScene(index.data(MaterialRole).value<Material>()),
        iconSize() * devicePixelRatioF()));
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

}  // namespace burnish
