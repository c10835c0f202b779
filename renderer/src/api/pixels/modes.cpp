// Pixel storage and pixel transfer modes (sections 3.6.1 and 3.6.3 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

// Offset from each GL_UNPACK_* enumerant to the corresponding GL_PACK_* enumerant.
constexpr GLenum packEnumOffset = GL_PACK_SWAP_BYTES - GL_UNPACK_SWAP_BYTES;

constexpr std::array<GLenum, 4> scaleNames{GL_RED_SCALE, GL_GREEN_SCALE, GL_BLUE_SCALE, GL_ALPHA_SCALE};
constexpr std::array<GLenum, 4> biasNames{GL_RED_BIAS, GL_GREEN_BIAS, GL_BLUE_BIAS, GL_ALPHA_BIAS};

void setPixelStore(GLenum name, double value) {
    executeImmediately([&](Context& gl) {
        const bool isPack = name >= GL_PACK_SWAP_BYTES;
        PixelStore& store = isPack ? gl.pixels.pack : gl.pixels.unpack;
        const int intValue = roundToGlInt(value);
        const auto setCount = [&](int& count) {
            require(intValue >= 0, GL_INVALID_VALUE);
            count = intValue;
        };
        switch (isPack ? name - packEnumOffset : name) {
        case GL_UNPACK_SWAP_BYTES: store.swapBytes = value != 0; break;
        case GL_UNPACK_LSB_FIRST: store.lsbFirst = value != 0; break;
        case GL_UNPACK_ROW_LENGTH: setCount(store.rowLength); break;
        case GL_UNPACK_SKIP_ROWS: setCount(store.skipRows); break;
        case GL_UNPACK_SKIP_PIXELS: setCount(store.skipPixels); break;
        case GL_UNPACK_ALIGNMENT:
            require(intValue == 1 || intValue == 2 || intValue == 4 || intValue == 8, GL_INVALID_VALUE);
            store.alignment = intValue;
            break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

float& getScaleOrBias(PixelTransfer& transfer, GLenum name) {
    for (int i = 0; i < 4; ++i) {
        if (name == scaleNames[i]) return transfer.colorScale[i];
        if (name == biasNames[i]) return transfer.colorBias[i];
    }
    throwGlError(GL_INVALID_ENUM);
}

void setPixelTransfer(GLenum name, double value) {
    dispatchCommand([=](Context& gl) {
        PixelTransfer& transfer = gl.pixels.transfer;
        switch (name) {
        case GL_MAP_COLOR: transfer.mapColor = value != 0; break;
        case GL_MAP_STENCIL: transfer.mapStencil = value != 0; break;
        case GL_INDEX_SHIFT: transfer.indexShift = roundToGlInt(value); break;
        case GL_INDEX_OFFSET: transfer.indexOffset = roundToGlInt(value); break;
        case GL_DEPTH_SCALE: transfer.depthScale = float(value); break;
        case GL_DEPTH_BIAS: transfer.depthBias = float(value); break;
        default: getScaleOrBias(transfer, name) = float(value);
        }
    });
}

void registerPixelStore(StateTable& table, GLenum offset, PixelStore& store) {
    constexpr AttributeGroups group = toClientGroups(GL_CLIENT_PIXEL_STORE_BIT);
    table.registerVariable(GL_UNPACK_SWAP_BYTES + offset, group, store.swapBytes);
    table.registerVariable(GL_UNPACK_LSB_FIRST + offset, group, store.lsbFirst);
    table.registerVariable(GL_UNPACK_ROW_LENGTH + offset, group, store.rowLength);
    table.registerVariable(GL_UNPACK_SKIP_ROWS + offset, group, store.skipRows);
    table.registerVariable(GL_UNPACK_SKIP_PIXELS + offset, group, store.skipPixels);
    table.registerVariable(GL_UNPACK_ALIGNMENT + offset, group, store.alignment);
}

void registerPixelTransfer(StateTable& table, PixelTransfer& transfer) {
    table.registerVariable(GL_MAP_COLOR, GL_PIXEL_MODE_BIT, transfer.mapColor);
    table.registerVariable(GL_MAP_STENCIL, GL_PIXEL_MODE_BIT, transfer.mapStencil);
    table.registerVariable(GL_INDEX_SHIFT, GL_PIXEL_MODE_BIT, transfer.indexShift);
    table.registerVariable(GL_INDEX_OFFSET, GL_PIXEL_MODE_BIT, transfer.indexOffset);
    table.registerVariable(GL_DEPTH_SCALE, GL_PIXEL_MODE_BIT, transfer.depthScale);
    table.registerVariable(GL_DEPTH_BIAS, GL_PIXEL_MODE_BIT, transfer.depthBias);
    for (int i = 0; i < 4; ++i) {
        table.registerVariable(scaleNames[i], GL_PIXEL_MODE_BIT, transfer.colorScale[i]);
        table.registerVariable(biasNames[i], GL_PIXEL_MODE_BIT, transfer.colorBias[i]);
    }
}

void registerRasterPosition(StateTable& table, RasterPosition& raster, bool colorIndexMode) {
    WindowVertex& vertex = raster.vertex;
    table.registerVariable(GL_CURRENT_RASTER_POSITION_VALID, GL_CURRENT_BIT, raster.valid);
    table.registerVariable(GL_CURRENT_RASTER_POSITION, GL_CURRENT_BIT, vertex.position);
    table.registerVariable(GL_CURRENT_RASTER_DISTANCE, GL_CURRENT_BIT, vertex.eyeDistance);
    table.registerVariable(GL_CURRENT_RASTER_TEXTURE_COORDS, GL_CURRENT_BIT, vertex.texCoord);
    if (colorIndexMode) {
        table.registerVariable(GL_CURRENT_RASTER_INDEX, GL_CURRENT_BIT, vertex.color.x);
        table.registerConstant(GL_CURRENT_RASTER_COLOR, QueryResult::makeNormalized(glm::vec4(1)));
    } else {
        table.registerConstant(GL_CURRENT_RASTER_INDEX, 1);
        table.registerNormalized(GL_CURRENT_RASTER_COLOR, GL_CURRENT_BIT, vertex.color);
    }
}

}  // namespace

void registerPixelState(Context& gl) {
    StateTable& table = gl.table;
    PixelState& pixels = gl.pixels;
    registerPixelStore(table, 0, pixels.unpack);
    registerPixelStore(table, packEnumOffset, pixels.pack);
    registerPixelTransfer(table, pixels.transfer);
    registerRasterPosition(table, pixels.raster, gl.isColorIndexMode());
    table.registerVariable(GL_ZOOM_X, GL_PIXEL_MODE_BIT, pixels.zoom.x);
    table.registerVariable(GL_ZOOM_Y, GL_PIXEL_MODE_BIT, pixels.zoom.y);
    table.registerVariable(GL_READ_BUFFER, GL_PIXEL_MODE_BIT, pixels.readBuffer);
    table.registerSavedState(GL_POLYGON_STIPPLE_BIT, gl.state.rasterization.stipple);

    table.registerConstant(GL_MAX_PIXEL_MAP_TABLE, maxPixelMapSize);
    GLenum sizeName = GL_PIXEL_MAP_I_TO_I_SIZE;
    for (const PixelMaps::Table& map : pixels.maps.tables) {
        table.registerGetter(sizeName++, [&] { return map.entries.size(); });
    }

    table.registerNormalized(GL_ACCUM_CLEAR_VALUE, GL_ACCUM_BUFFER_BIT, pixels.accumulationClear);
    for (GLenum name = GL_ACCUM_RED_BITS; name <= GL_ACCUM_ALPHA_BITS; ++name) {
        table.registerConstant(name, gl.hasAccumulation ? accumulationBits : 0);
    }
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glPixelStoref(GLenum pname, GLfloat param) { setPixelStore(pname, param); }
void glPixelStorei(GLenum pname, GLint param) { setPixelStore(pname, param); }
void glPixelTransferf(GLenum pname, GLfloat param) { setPixelTransfer(pname, param); }
void glPixelTransferi(GLenum pname, GLint param) { setPixelTransfer(pname, param); }

void glPixelZoom(GLfloat xfactor, GLfloat yfactor) {
    dispatchCommand([=](Context& gl) { gl.pixels.zoom = {xfactor, yfactor}; });
}
