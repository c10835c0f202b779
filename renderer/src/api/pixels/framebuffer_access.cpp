#include "api/pixels/framebuffer_access.h"

#include "api/context/context.h"
#include "api/context/errors.h"
#include "api/pixels/convert.h"

#include <cmath>
#include <utility>

namespace burnish::gl {
namespace {

// One axis of a zoomed image. A source pixel covers the window pixels whose centres lie inside it or on its lower edge.
class ZoomedAxis {
public:
    ZoomedAxis(double origin, double zoom, int size, int windowSize) : origin_(origin), zoom_(zoom), size_(size) {
        const double end = origin + zoom * size;
        if (!std::isfinite(end)) return;
        const auto toWindowPixel = [=](double edge) {
            return int(std::clamp<double>(std::ceil(edge - .5), 0, windowSize));
        };
        first = toWindowPixel(std::min(origin, end));
        last = toWindowPixel(std::max(origin, end));
    }

    int toSourceIndex(int windowPixel) const {
        const double sourcePosition = (windowPixel + .5 - origin_) / zoom_;
        return int(
            std::clamp<double>(zoom_ > 0 ? std::floor(sourcePosition) : std::ceil(sourcePosition) - 1, 0, size_ - 1));
    }

    int first = 0;
    int last = 0;  // One past the last covered window pixel.

private:
    double origin_;
    double zoom_;
    int size_;
};

// Produces the rows of a zoomed image, converting only the visible source pixels.
class ZoomedRows {
public:
    ZoomedRows(const SourceImage& image, const PixelTransferOps& transfer, const PixelEncoding& encoding,
               const ZoomedAxis& x)
        : image_(image), transfer_(transfer), encoding_(encoding) {
        for (int pixel = x.first; pixel < x.last; ++pixel) columns_.push_back(x.toSourceIndex(pixel));
        firstColumn_ = std::min(columns_.front(), columns_.back());
        converted_.resize(std::abs(columns_.back() - columns_.front()) + 1);
    }

    void writeRow(int sourceRow, std::uint32_t* pixels) {
        if (std::exchange(convertedRow_, sourceRow) != sourceRow) {
            const int width = int(converted_.size());
            convertImage(image_.getSubImage({firstColumn_, sourceRow, firstColumn_ + width, sourceRow + 1}), transfer_,
                         makePackedImage(encoding_, width, 1, converted_.data()));
        }
        std::ranges::transform(columns_, pixels,
                               [first = firstColumn_, row = converted_.data()](int x) { return row[x - first]; });
    }

private:
    SourceImage image_;
    PixelTransferOps transfer_;
    PixelEncoding encoding_;
    std::vector<int> columns_;
    int firstColumn_ = 0;
    int convertedRow_ = -1;
    std::vector<std::uint32_t> converted_;
};

}  // namespace

PixelTransferOps getCurrentTransfer(const Context& gl) { return {gl.pixels.transfer, gl.pixels.maps}; }

PixelKind getColorBufferKind(const Context& gl) { return gl.isColorIndexMode() ? PixelKind::Index : PixelKind::Color; }

Buffer toBuffer(PixelKind kind) {
    if (kind == PixelKind::Depth) return Buffer::Depth;
    return kind == PixelKind::Stencil ? Buffer::Stencil : Buffer::Color;
}

void requireBuffer(const Context& gl, PixelKind kind) {
    const bool exists = (kind == PixelKind::Depth && gl.format.hasDepth) ||
                        (kind == PixelKind::Stencil && gl.format.hasStencil) || kind == getColorBufferKind(gl);
    require(exists, GL_INVALID_OPERATION);
}

void readFramebufferImage(Context& gl, PixelKind kind, int x, int y, const PixelTransferOps& transfer,
                          const TargetImage& image) {
    if (image.empty()) return;
    std::vector<std::uint32_t> pixels;
    forEachBand(Rect::fromSize(x, y, image.width, image.height) & gl.bounds(), [&](const Rect& band) {
        pixels.resize(std::size_t(band.width()) * band.height());
        gl.pipeline.readPixels(toBuffer(kind), band, pixels);
        convertImage(
            makePackedImage(getFramebufferEncoding(kind), band.width(), band.height(), std::as_const(pixels).data()),
            transfer, image.getSubImage(band.translate(-x, -y)));
    });
}

void drawImage(Context& gl, const SourceImage& image, const PixelTransferOps& transfer, PixelContent content,
               const ImagePlacement& placement) {
    if (image.empty()) return;
    const ZoomedAxis x(placement.origin.x, placement.zoom.x, image.width, gl.surface.width);
    const ZoomedAxis y(placement.origin.y, placement.zoom.y, image.height, gl.surface.height);
    const Rect area{x.first, y.first, x.last, y.last};
    if (area.empty()) return;

    const PixelEncoding encoding =
        getFramebufferEncoding(content == PixelContent::Color ? getColorBufferKind(gl) : image.encoding.kind);
    std::optional<ZoomedRows> zoomed;
    if (placement.zoom != glm::dvec2(1)) zoomed.emplace(image, transfer, encoding, x);

    updateTexture(gl);
    std::vector<std::uint32_t> pixels;
    forEachBand(area, [&](const Rect& band) {
        const int width = band.width();
        const int height = band.height();
        pixels.resize(std::size_t(width) * height);
        if (zoomed) {
            for (int row = 0; row < height; ++row)
                zoomed->writeRow(y.toSourceIndex(band.bottom + row), &pixels[row * width]);
        } else {
            convertImage(image.offsetView(x.toSourceIndex(band.left), y.toSourceIndex(band.bottom))
                             .getSubImage({0, 0, width, height}),
                         transfer, makePackedImage(encoding, width, height, pixels.data()));
        }
        gl.pipeline.draw(gl.state, PixelRectangle{.content = content,
                                                  .width = width,
                                                  .height = height,
                                                  .pixels = pixels,
                                                  .origin{band.left, band.bottom},
                                                  .rasterPosition = gl.pixels.raster.vertex});
    });
}

}  // namespace burnish::gl
