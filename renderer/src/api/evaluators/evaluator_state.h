// Evaluator state (section 5.1 of the specification).
#pragma once

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace burnish::gl {

inline constexpr int maxEvaluatorOrder = 32;

// In the order of the GL enumerants that start at GL_MAP1_COLOR_4 and at GL_MAP2_COLOR_4.
enum class MapTarget : std::uint8_t {
    Color,
    Index,
    Normal,
    TexCoord1,
    TexCoord2,
    TexCoord3,
    TexCoord4,
    Vertex3,
    Vertex4,
};
inline constexpr std::size_t mapTargetCount = 9;

constexpr int getMapComponentCount(MapTarget target) {
    return std::array{4, 1, 3, 1, 2, 3, 4, 3, 4}[std::size_t(target)];
}

struct MapAxis {
    int order = 1;
    double first = 0;
    double last = 1;
};

// Bezier control points. A 1D map is stored as a 2D map of order 1 in v.
struct ControlNet {
    MapAxis u;
    MapAxis v;
    std::vector<glm::dvec4> points{{0, 0, 0, 1}};  // Index i * v.order + j. Components default to (0, 0, 0, 1).
};

struct EvaluatorMap {
    bool enabled = false;
    ControlNet net;
};

struct GridAxis {
    int segmentCount = 1;
    double first = 0;
    double last = 1;

    // Returns the coordinate of grid index `step`. Exact at both ends, so that adjacent meshes have no cracks.
    double computeCoordinate(std::int64_t step) const {
        return step == segmentCount ? last : first + double(step) * ((last - first) / segmentCount);
    }
};

// The maps and the grid of the 1D or the 2D evaluator.
struct Evaluator {
    std::array<EvaluatorMap, mapTargetCount> maps;
    GridAxis gridU;
    GridAxis gridV;

    EvaluatorMap& getEvaluatorMap(MapTarget target) { return maps[std::size_t(target)]; }
};

struct EvaluatorState {
    Evaluator curves;
    Evaluator patches;
    bool autoNormal = false;
};

}  // namespace burnish::gl
