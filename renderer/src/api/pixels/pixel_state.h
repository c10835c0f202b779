// Raster position and pixel state (sections 2.12, 3.6.1, 3.6.3 and 4.3 of the specification).
#pragma once

#include "api/pixels/accumulation.h"
#include "geometry/capture.h"

#include <glm/vec2.hpp>

#include <array>
#include <vector>

namespace burnish::gl {

inline constexpr int maxPixelMapSize = 65536;

// The glPixelStore parameters: the layout of an image in client memory.
struct PixelStore {
    bool swapBytes = false;
    bool lsbFirst = false;
    int rowLength = 0;
    int skipRows = 0;
    int skipPixels = 0;
    int alignment = 4;
};

struct PixelTransfer {
    bool mapColor = false;
    bool mapStencil = false;
    int indexShift = 0;
    int indexOffset = 0;
    glm::vec4 colorScale{1};
    glm::vec4 colorBias{0};
    float depthScale = 1;
    float depthBias = 0;
};

// The green, blue and alpha maps have the enumerant values that follow the red map's.
enum class PixelMap : GLenum {
    IndexToIndex = GL_PIXEL_MAP_I_TO_I,
    StencilToStencil = GL_PIXEL_MAP_S_TO_S,
    IndexToRed = GL_PIXEL_MAP_I_TO_R,
    RedToRed = GL_PIXEL_MAP_R_TO_R,
    AlphaToAlpha = GL_PIXEL_MAP_A_TO_A,
};

struct PixelMaps {
    struct Table {
        std::vector<double> entries{0.0};
    };

    static constexpr std::size_t toTableIndex(PixelMap map) { return GLenum(map) - GLenum(PixelMap::IndexToIndex); }
    std::vector<double>& operator[](PixelMap map) { return tables[toTableIndex(map)].entries; }
    const std::vector<double>& operator[](PixelMap map) const { return tables[toTableIndex(map)].entries; }

    std::array<Table, 10> tables;
};

struct RasterPosition {
    bool valid = true;
    WindowVertex vertex;
};

struct PixelState {
    PixelStore pack;
    PixelStore unpack;
    PixelTransfer transfer;
    PixelMaps maps;
    glm::vec2 zoom{1};
    GLenum readBuffer = GL_FRONT;
    RasterPosition raster;
    glm::vec4 accumulationClear{0};
    AccumulationBuffer accumulation;
};

}  // namespace burnish::gl
