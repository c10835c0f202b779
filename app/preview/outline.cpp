#include "preview/outline.h"

#include "preview/override_scenes.h"
#include "preview/renderer.h"

#include <QPainter>

#include <numbers>

namespace burnish {

QImage drawOutline(const Scene& scene, const OutlineSpec& spec, QSize size, qreal pixelRatio, Renderer& renderer) {
    const QImage mask =
        renderer.drawTile(makeMaskScene(scene, spec.materials, spec.side), {size, QRect({}, size), float(pixelRatio)});
    QImage silhouette(size, QImage::Format_ARGB32_Premultiplied);
    silhouette.fill(spec.color);
    silhouette.setAlphaChannel(mask);

    QImage outline(size, QImage::Format_ARGB32_Premultiplied);
    outline.fill(Qt::transparent);
    QPainter painter(&outline);
    const int width = qRound(2 * pixelRatio);
    const int diagonal = qRound(width / std::numbers::sqrt2);
    for (const QPoint offset :
         {QPoint(width, 0), QPoint(0, width), QPoint(diagonal, diagonal), QPoint(diagonal, -diagonal)}) {
        painter.drawImage(offset, silhouette);
        painter.drawImage(-offset, silhouette);
    }
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.drawImage(0, 0, silhouette);
    painter.end();
    outline.setDevicePixelRatio(pixelRatio);
    return outline;
}

}  // namespace burnish
