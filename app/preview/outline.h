#pragma once

#include "models/scene/scene.h"

#include <QColor>
#include <QImage>

namespace burnish {

class Renderer;

struct OutlineSpec {
    QList<int> materials;
    Face side = Face::Front;
    QColor color;
};

// Returns a transparent image with an outline around the visible pixels of `spec.materials`.
QImage drawOutline(const Scene& scene, const OutlineSpec& spec, QSize size, qreal pixelRatio, Renderer& renderer);

}  // namespace burnish
