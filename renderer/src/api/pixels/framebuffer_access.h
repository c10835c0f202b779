// Reads images from the framebuffer and draws images into it.
#pragma once

#include "api/pixels/image.h"
#include "api/pixels/transfer.h"
#include "raster/requests.h"

namespace burnish::gl {

PixelTransferOps getCurrentTransfer(const Context& gl);

// Returns PixelKind::Index in colour-index mode, and PixelKind::Color otherwise.
PixelKind getColorBufferKind(const Context& gl);

Buffer toBuffer(PixelKind kind);

// Raises GL_INVALID_OPERATION if the context has no buffer for `kind`.
void requireBuffer(const Context& gl, PixelKind kind);

// Reads the rectangle whose lower left pixel is (x, y) into `image`. Pixels outside the surface are left unchanged.
void readFramebufferImage(Context& gl, PixelKind kind, int x, int y, const PixelTransferOps& transfer,
                          const TargetImage& image);

struct ImagePlacement {
    glm::dvec2 origin{0};  // In window coordinates.
    glm::dvec2 zoom{1};
};

// Rasterizes `image`. The fragments take their other attributes from the current raster position (section 3.6.4).
void drawImage(Context& gl, const SourceImage& image, const PixelTransferOps& transfer, PixelContent content,
               const ImagePlacement& placement);

}  // namespace burnish::gl
