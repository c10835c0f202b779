#include "api/context/entry.h"

#include <burnish/osmesa.h>

using namespace burnish::gl;

// NOLINTNEXTLINE(readability-identifier-naming): OSMesa's name for it.
struct osmesa_context : Context {
    using Context::Context;

    // The client's colour buffer, as set by OSMesaMakeCurrent and OSMesaPixelStore.
    struct ClientBuffer {
        void* pixels = nullptr;
        GLint width = 0;
        GLint height = 0;
        GLint rowLength = 0;
        bool yUp = true;
    };

    ClientBuffer clientBuffer;
    std::vector<std::uint32_t> depthCopy;
};

namespace {

constexpr GLenum unsignedShort565 = 0x8363;

// Indexed by PixelOrder.
constexpr std::array<GLenum, 7> osMesaFormats{OSMESA_RGBA, OSMESA_BGRA,    OSMESA_ARGB,       OSMESA_RGB,
                                              OSMESA_BGR,  OSMESA_RGB_565, OSMESA_COLOR_INDEX};

GLenum getOsMesaFormat(const Context& gl) { return osMesaFormats[std::size_t(gl.format.order)]; }

GLenum getOsMesaType(const Context& gl) {
    return gl.format.order == PixelOrder::Rgb565 ? unsignedShort565 : GL_UNSIGNED_BYTE;
}

// Returns the result of `action`, or zero if it throws. For OSMesa functions that report failure through their return
// value and need no current context.
template <class Action>
auto runOrReturnZero(Action action) -> decltype(action()) {
    try {
        return action();
    } catch (...) {
        return {};
    }
}

void finishDrawing(Context& gl) {
    if (!gl.insideBeginEnd && !gl.batch.empty()) flushVertexBatch(gl);
    gl.pipeline.finish();
}

void finishCurrentContext() { runWithContext(finishDrawing); }

void attachClientBuffer(osmesa_context& context, const osmesa_context::ClientBuffer& clientBuffer) {
    const int rowLength = clientBuffer.rowLength != 0 ? clientBuffer.rowLength : clientBuffer.width;
    // If rowLength is less than the width, the surface is cropped so that its rows do not overlap.
    Surface surface{static_cast<std::byte*>(clientBuffer.pixels),
                    std::ptrdiff_t(rowLength) * getBytesPerPixel(context.format.order),
                    std::min(clientBuffer.width, rowLength), clientBuffer.height};
    if (!clientBuffer.yUp) {
        surface.bottomRow += (surface.height - 1) * surface.rowBytes;
        surface.rowBytes = -surface.rowBytes;
    }
    context.pipeline.setSurface(surface);
    context.surface = surface;

    if (context.clientBuffer.pixels == nullptr) {
        context.state.rasterization.viewport = {.width = clientBuffer.width, .height = clientBuffer.height};
        context.state.rasterization.scissor = {.width = clientBuffer.width, .height = clientBuffer.height};
    }
    context.clientBuffer = clientBuffer;
}

GLint getOsMesaParameter(const osmesa_context& context, GLint name) {
    switch (name) {
    case OSMESA_WIDTH: return context.clientBuffer.width;
    case OSMESA_HEIGHT: return context.clientBuffer.height;
    case OSMESA_FORMAT: return GLint(getOsMesaFormat(context));
    case OSMESA_TYPE: return GLint(getOsMesaType(context));
    case OSMESA_ROW_LENGTH: return context.clientBuffer.rowLength;
    case OSMESA_Y_UP: return context.clientBuffer.yUp;
    default: throwGlError(GL_INVALID_ENUM);
    }
}

}  // namespace

OSMesaContext OSMesaCreateContext(GLenum format, OSMesaContext sharelist) {
    return OSMesaCreateContextExt(format, 24, 8, 0, sharelist);
}

OSMesaContext OSMesaCreateContextExt(GLenum format, GLint depthBits, GLint stencilBits, GLint accumBits,
                                     OSMesaContext sharelist) {
    const std::size_t order = std::ranges::find(osMesaFormats, format) - osMesaFormats.begin();
    if (order == osMesaFormats.size()) return nullptr;
    const FrameFormat frameFormat{PixelOrder(order), depthBits > 0, stencilBits > 0};
    return runOrReturnZero([&] {
        return new osmesa_context(frameFormat, accumBits > 0 && !frameFormat.isIndexed(),
                                  sharelist != nullptr ? sharelist->shared : std::make_shared<SharedObjects>());
    });
}

OSMesaContext OSMesaCreateContextAttribs(const int* attribList, OSMesaContext sharelist) {
    GLenum format = OSMESA_RGBA;
    std::array<GLint, 3> bits{};
    for (const int* pair = attribList; pair != nullptr && pair[0] != 0; pair += 2) {
        switch (pair[0]) {
        case OSMESA_FORMAT: format = pair[1]; break;
        case OSMESA_DEPTH_BITS:
        case OSMESA_STENCIL_BITS:
        case OSMESA_ACCUM_BITS:
            if (pair[1] < 0) return nullptr;
            bits[pair[0] - OSMESA_DEPTH_BITS] = pair[1];
            break;
        case OSMESA_PROFILE:
            if (pair[1] != OSMESA_COMPAT_PROFILE) return nullptr;
            break;
        case OSMESA_CONTEXT_MAJOR_VERSION:
            if (pair[1] != 1) return nullptr;
            break;
        case OSMESA_CONTEXT_MINOR_VERSION:
            if (pair[1] != 0 && pair[1] != 1) return nullptr;
            break;
        default: return nullptr;
        }
    }
    return OSMesaCreateContextExt(format, bits[0], bits[1], bits[2], sharelist);
}

void OSMesaDestroyContext(OSMesaContext context) {
    if (context == currentContext) currentContext = nullptr;
    delete context;
}

GLboolean OSMesaMakeCurrent(OSMesaContext context, void* buffer, GLenum type, GLsizei width, GLsizei height) {
    if (context == nullptr && buffer == nullptr) {
        finishCurrentContext();
        currentContext = nullptr;
        return GL_TRUE;
    }
    if (context == nullptr || buffer == nullptr || type != getOsMesaType(*context)) return GL_FALSE;
    if (std::min(width, height) < 1 || std::max(width, height) > maxViewportSize) return GL_FALSE;
    finishCurrentContext();
    return runOrReturnZero([&] {
        attachClientBuffer(*context,
                           {buffer, width, height, context->clientBuffer.rowLength, context->clientBuffer.yUp});
        currentContext = context;
        return true;
    });
}

OSMesaContext OSMesaGetCurrentContext() { return static_cast<OSMesaContext>(currentContext); }

void OSMesaPixelStore(GLint pname, GLint value) {
    executeImmediately([&](Context&) {
        osmesa_context& context = *OSMesaGetCurrentContext();
        osmesa_context::ClientBuffer clientBuffer = context.clientBuffer;
        if (validateEnum(pname, OSMESA_ROW_LENGTH, OSMESA_Y_UP) == OSMESA_Y_UP) {
            clientBuffer.yUp = value != 0;
        } else {
            require(value >= 0, GL_INVALID_VALUE);
            clientBuffer.rowLength = value;
        }
        attachClientBuffer(context, clientBuffer);
    });
}

void OSMesaGetIntegerv(GLint pname, GLint* value) {
    if (pname == OSMESA_MAX_WIDTH || pname == OSMESA_MAX_HEIGHT) {
        *value = maxViewportSize;
    } else {
        runWithContext([&](Context&) { *value = getOsMesaParameter(*OSMesaGetCurrentContext(), pname); });
    }
}

GLboolean OSMesaGetDepthBuffer(OSMesaContext context, GLint* width, GLint* height, GLint* bytesPerValue,
                               void** buffer) {
    *width = *height = *bytesPerValue = 0;
    *buffer = nullptr;
    if (context == nullptr || context->clientBuffer.pixels == nullptr || !context->format.hasDepth) return GL_FALSE;
    return runOrReturnZero([&] {
        finishDrawing(*context);
        context->depthCopy.resize(std::size_t(context->surface.width) * context->surface.height);
        context->pipeline.readPixels(Buffer::Depth, context->bounds(), context->depthCopy);
        *width = context->surface.width;
        *height = context->surface.height;
        *bytesPerValue = sizeof(std::uint32_t);
        *buffer = context->depthCopy.data();
        return true;
    });
}

GLboolean OSMesaGetColorBuffer(OSMesaContext context, GLint* width, GLint* height, GLint* format, void** buffer) {
    const osmesa_context::ClientBuffer clientBuffer =
        context != nullptr ? context->clientBuffer : osmesa_context::ClientBuffer{};
    if (context == currentContext) finishCurrentContext();
    *width = clientBuffer.width;
    *height = clientBuffer.height;
    *format = clientBuffer.pixels != nullptr ? GLint(getOsMesaFormat(*context)) : 0;
    *buffer = clientBuffer.pixels;
    return clientBuffer.pixels != nullptr;
}
