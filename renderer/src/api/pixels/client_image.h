// Images in client memory, addressed according to the glPixelStore parameters.
#pragma once

#include "api/pixels/image.h"

namespace burnish::gl {

// Copies the pixels if a display list is being compiled. The copy keeps the client's encoding, because the pixel
// transfer operations use the state at the time when the list executes.
class UnpackedImage {
public:
    UnpackedImage(const Context& gl, const PixelEncoding& encoding, int width, int height, const void* pixels);

    const SourceImage& view() const { return view_; }

private:
    SourceImage view_;
    std::shared_ptr<std::vector<std::byte>> copy_;
};

TargetImage makePackImage(const Context& gl, const PixelEncoding& encoding, int width, int height, void* pixels);

}  // namespace burnish::gl
