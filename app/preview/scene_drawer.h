#pragma once

#include "preview/depth_order.h"
#include "preview/mesh_cache.h"
#include "preview/texture_cache.h"

#include <QRect>

namespace burnish {

// The tile of an image that is rendered into the current framebuffer.
struct RenderRegion {
    QSize imageSize;
    QRect tile;
    float lineWidth = 1;   // In pixels of the full image.
    bool overlays = true;  // Whether to draw the wireframe and normals, if the scene enables them.
};

// Issues the GL calls for a scene in the current context. All contexts used with one SceneDrawer must share display
// lists and textures. A part's probe name is its index plus one, and the background's is zero.
class SceneDrawer {
public:
    explicit SceneDrawer(Reuse reuse) : meshes_(reuse) {}

    void drawScene(const Scene& scene, const RenderRegion& region);

private:
    // Whether a part's fragments are opaque, alpha-tested, partly opaque and partly blended, or all blended.
    enum class OpacityClass { Opaque, Cutout, Mixed, Translucent };

    void drawBackground(const Scene& scene, const glm::mat4& toTile);
    void drawParts(const Scene& scene);
    void drawOverlays(const Scene& scene);
    OpacityClass classifyOpacity(const Scene& scene, const Part& part);
    void loadPartTransform(const Part& part) const;
    // Sets the GL state for part `partIndex`, and returns whether its vertex colours are used.
    bool setPartState(const Scene& scene, int partIndex);

    MeshCache meshes_;
    TextureCache textures_;
    DepthOrder depthOrder_;
    GLuint backgroundList_ = 0;
    std::optional<Background> compiledBackground_;
    glm::mat4 modelToEye_{1};
    int currentMaterial_ = -1;
};

}  // namespace burnish
