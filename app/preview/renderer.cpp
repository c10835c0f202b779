#include "preview/renderer.h"

#include "preview/override_scenes.h"

#include <algorithm>

namespace burnish {
namespace {

constexpr std::size_t maxPooledImageCount = 6;

QList<QRgb> toColorTable(const Palette& palette) {
    QList<QRgb> table;
    for (const glm::vec3& entry : palette.computeEntries()) {
        const glm::ivec3 color = glm::round(glm::clamp(entry, 0.0F, 1.0F) * 255.0F);
        table.append(qRgb(color.r, color.g, color.b));
    }
    return table;
}

}  // namespace

QImage Renderer::drawFrame(const Scene& scene, QSize size, qreal pixelRatio) {
    return drawRegion(scene, {size, QRect({}, size), float(pixelRatio)}, Purpose::Frames, pixelRatio);
}

QImage Renderer::drawTile(const Scene& scene, const RenderRegion& region) {
    return drawRegion(scene, region, Purpose::Other, 1);
}

QImage Renderer::drawRegion(const Scene& scene, const RenderRegion& region, Purpose purpose, qreal pixelRatio) {
    const Scene effectiveScene = scene.display.faceOrientation ? makeOrientationScene(scene) : scene;
    const ColorMode mode = effectiveScene.display.colorMode;
    QImage& image = acquireImage(mode, region.tile.size());
    image.setDevicePixelRatio(pixelRatio);
    if (mode == ColorMode::Index) image.setColorTable(toColorTable(effectiveScene.palette));
    const GlContext::Binding binding(getContext(mode, purpose), image);
    drawer_.drawScene(effectiveScene, region);
    return image;
}

PixelReport Renderer::probePixel(const Scene& scene, QSize size, QPoint pixel) {
    const ColorMode mode = scene.display.colorMode;
    QImage& image = acquireImage(mode, size);
    BurnishProbe probeResult{};
    {
        const GlContext::Binding binding(getContext(mode, Purpose::Other), image);
        burnishBeginProbe(pixel.x(), size.height() - 1 - pixel.y());
        drawer_.drawScene(scene, {.imageSize = size, .tile = QRect({}, size), .overlays = false});
        burnishEndProbe(&probeResult);
    }

    PixelReport report;
    if (mode == ColorMode::Index) {
        image.setColorTable(toColorTable(scene.palette));
        report.index = image.pixelIndex(pixel);
    }
    const QRgb pixelColor = image.pixel(pixel);
    report.color = Color(qRed(pixelColor), qGreen(pixelColor), qBlue(pixelColor), 255) / 255.0F;
    if (probeResult.name == 0) return report;
    const int part = int(probeResult.name) - 1;
    report.hit = {part, scene.model.parts[part].material, Face(probeResult.face), Face(probeResult.materialSide),
                  probeResult};
    return report;
}

const GlContext& Renderer::getContext(ColorMode mode, Purpose purpose) {
    const GlContext* shareContext = contexts_.empty() ? nullptr : &contexts_.begin()->second;
    return contexts_.try_emplace({mode, purpose}, mode, shareContext).first->second;
}

QImage& Renderer::acquireImage(ColorMode mode, QSize size) {
    const auto reusable = std::ranges::find_if(imagePool_, [&](const QImage& image) {
        return image.isDetached() && image.size() == size && (image.depth() == 8) == (mode == ColorMode::Index);
    });
    if (reusable != imagePool_.end()) return *reusable;
    if (imagePool_.size() == maxPooledImageCount) imagePool_.erase(imagePool_.begin());
    return imagePool_.emplace_back(GlContext::allocateImage(mode, size));
}

}  // namespace burnish
