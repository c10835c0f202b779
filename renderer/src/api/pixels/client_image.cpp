#include "api/pixels/client_image.h"

#include "api/context/context.h"
#include "api/context/errors.h"

namespace burnish::gl {
namespace {

template <class Byte>
ImageView<Byte> makeClientImageView(PixelEncoding encoding, const PixelStore& store, int width, int height,
                                    Byte* data) {
    require(width >= 0 && height >= 0, GL_INVALID_VALUE);
    encoding.swapBytes = store.swapBytes;
    encoding.lsbFirst = store.lsbFirst;
    const std::size_t rowBits = std::size_t(store.rowLength > 0 ? store.rowLength : width) * encoding.getBitsPerPixel();
    const std::size_t alignedBits = 8 * std::size_t(store.alignment);
    const std::size_t rowBytes = (rowBits + alignedBits - 1) / alignedBits * store.alignment;
    return ImageView<Byte>{encoding, width, height, data, 0, rowBytes}.offsetView(store.skipPixels, store.skipRows);
}

}  // namespace

UnpackedImage::UnpackedImage(const Context& gl, const PixelEncoding& encoding, int width, int height,
                             const void* pixels)
    : view_(makeClientImageView(encoding, gl.pixels.unpack, width, height, static_cast<const std::byte*>(pixels))) {
    if (!gl.lists.builder || view_.empty()) return;
    const std::size_t rowBytes = (view_.firstBit + width * encoding.getBitsPerPixel() + 7) / 8;
    copy_ = std::make_shared<std::vector<std::byte>>();
    require(rowBytes <= copy_->max_size() / height, GL_OUT_OF_MEMORY);
    copy_->reserve(rowBytes * height);
    for (int y = 0; y < height; ++y) copy_->insert(copy_->end(), view_.getRow(y), view_.getRow(y) + rowBytes);
    view_.data = copy_->data();
    view_.rowBytes = rowBytes;
}

TargetImage makePackImage(const Context& gl, const PixelEncoding& encoding, int width, int height, void* pixels) {
    return makeClientImageView(encoding, gl.pixels.pack, width, height, static_cast<std::byte*>(pixels));
}

}  // namespace burnish::gl
