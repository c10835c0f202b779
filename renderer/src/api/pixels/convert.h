// Pixel format conversion, used for every image that is passed to or read from GL.
#pragma once

#include "api/pixels/image.h"
#include "api/pixels/transfer.h"

namespace burnish::gl {

// `from` and `to` must have the same size and must not overlap.
void convertImage(const SourceImage& from, const PixelTransferOps& transfer, const TargetImage& to);

}  // namespace burnish::gl
