#pragma once

#include "preview/gl_context.h"
#include "preview/scene_drawer.h"

#include <burnish/probe.h>

#include <map>

namespace burnish {

// The nearest surface at a pixel.
struct Hit {
    int part = 0;
    int material = 0;
    Face face = Face::Front;  // Whether the primitive is front- or back-facing.
    Face side = Face::Front;  // The material side used for lighting.
    BurnishProbe probe{};
};

struct PixelReport {
    Color color{0};  // The rendered colour, before antialiasing.
    int index = -1;  // Set only in colour-index mode.
    std::optional<Hit> hit;
};

// Renders scenes to images. Any thread may use it, but only one at a time. Methods throw std::bad_alloc when memory
// runs out.
class Renderer {
public:
    explicit Renderer(Reuse reuse) : drawer_(reuse) {}

    // Renders one frame of a sequence. Visibility is cached between frames, so the cost of a material or light change
    // is independent of the model's size. The image is Format_RGB32, or Format_Indexed8 with the scene's palette.
    QImage drawFrame(const Scene& scene, QSize size, qreal pixelRatio = 1);
    // Like drawFrame(), but renders one tile of any image, and does not invalidate the frame sequence's cache.
    QImage drawTile(const Scene& scene, const RenderRegion& region);
    // `pixel` is relative to the top-left corner.
    PixelReport probePixel(const Scene& scene, QSize size, QPoint pixel);

private:
    enum class Purpose { Frames, Other };

    const GlContext& getContext(ColorMode mode, Purpose purpose);
    // Returns an unshared image from the pool, or a new one. Reuse avoids the cost of touching newly allocated memory.
    QImage& acquireImage(ColorMode mode, QSize size);
    QImage drawRegion(const Scene& scene, const RenderRegion& region, Purpose purpose, qreal pixelRatio);

    std::map<std::pair<ColorMode, Purpose>, GlContext> contexts_;
    std::vector<QImage> imagePool_;
    SceneDrawer drawer_;
};

}  // namespace burnish
