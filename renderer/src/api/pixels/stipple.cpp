// Polygon stipple (section 3.5.2 of the specification).
#include "api/context/entry.h"
#include "api/pixels/client_image.h"
#include "api/pixels/convert.h"

#include <bit>

namespace burnish::gl {
namespace {

constexpr int stippleSize = 32;

// On a little-endian machine, each PolygonStipple row is an LSB-first bitmap.
static_assert(std::endian::native == std::endian::little);
constexpr PixelEncoding stippleEncoding{
    .kind = PixelKind::Index, .type = ElementType::Bit, .elementCount = 1, .lsbFirst = true};

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glPolygonStipple(const GLubyte* mask) {
    dispatchWithClientData([&](const Context& client) {
        const UnpackedImage image(client, stippleEncoding, stippleSize, stippleSize, mask);
        return [=](Context& gl) {
            PolygonStipple& rows = gl.state.rasterization.stipple;
            convertImage(image.view(), PixelTransferOps::getIdentity(),
                         makePackedImage(stippleEncoding, stippleSize, stippleSize, rows.data()));
        };
    });
}

void glGetPolygonStipple(GLubyte* mask) {
    executeImmediately([&](const Context& gl) {
        const PolygonStipple& rows = gl.state.rasterization.stipple;
        convertImage(makePackedImage(stippleEncoding, stippleSize, stippleSize, rows.data()),
                     PixelTransferOps::getIdentity(),
                     makePackImage(gl, stippleEncoding, stippleSize, stippleSize, mask));
    });
}
