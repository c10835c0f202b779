// Generates vertices from evaluator maps (section 5.1 of the specification).
#include "api/context/entry.h"
#include "api/context/variants.h"
#include "api/evaluators/bezier.h"

#include <glm/geometric.hpp>

namespace burnish::gl {
namespace {

// glEvalMesh raises GL_OUT_OF_MEMORY if the mesh has more grid points than this limit.
constexpr double maxEvalMeshPointCount = 1 << 24;

// Returns the enabled map in [first, last] with the most components, or null if none is enabled.
const ControlNet* findHighestEnabledMap(Evaluator& evaluator, MapTarget first, MapTarget last) {
    for (int target = int(last); target >= int(first); --target) {
        if (evaluator.maps[target].enabled) return &evaluator.maps[target].net;
    }
    return nullptr;
}

// The quotient-rule derivatives of (x, y, z) / w omit the denominator w^2, which does not affect the normal's
// direction.
glm::dvec4 computeAutoNormal(const MapSample& sample) {
    const auto computeTangent = [&](const glm::dvec4& derivative) {
        return glm::dvec3(derivative) * sample.value.w - glm::dvec3(sample.value) * derivative.w;
    };
    const glm::dvec3 normal = glm::cross(computeTangent(sample.derivativeU), computeTangent(sample.derivativeV));
    const double length = glm::length(normal);
    return {length > 0 ? normal / length : normal, 1};
}

// Generates vertices from the enabled maps of the 1D or the 2D evaluator.
class VertexEvaluator {
public:
    VertexEvaluator(Context& gl, Evaluator& evaluator)
        : gl_(gl),
          evaluator_(evaluator),
          position_(findHighestEnabledMap(evaluator, MapTarget::Vertex3, MapTarget::Vertex4)),
          autoNormal_(gl.evaluators.autoNormal && &evaluator == &gl.evaluators.patches) {
        const MapTarget color = gl.isColorIndexMode() ? MapTarget::Index : MapTarget::Color;
        sources_ = {
            {{Attribute::Color, findHighestEnabledMap(evaluator, color, color)},
             {Attribute::TexCoord, findHighestEnabledMap(evaluator, MapTarget::TexCoord1, MapTarget::TexCoord4)},
             {Attribute::Normal, findHighestEnabledMap(evaluator, MapTarget::Normal, MapTarget::Normal)}}};
    }

    bool hasVertexMap() const { return position_ != nullptr; }

    // Emits the vertex at (u, v). Does not change the current attribute values.
    void emitVertex(double u, double v) const {
        if (!hasVertexMap()) return;
        const MapSample position = evaluateBezier(*position_, u, v);
        std::array<std::optional<glm::vec4>, 3> savedValues;
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            const auto& [attribute, net] = sources_[i];
            const bool isAutoNormal = attribute == Attribute::Normal && autoNormal_;
            if (!isAutoNormal && net == nullptr) continue;
            savedValues[i] = gl_.state.current[attribute];
            setAttribute(gl_, attribute, isAutoNormal ? computeAutoNormal(position) : evaluateBezier(*net, u, v).value);
        }
        addVertex(gl_, position.value);
        for (std::size_t i = 0; i < sources_.size(); ++i) {
            if (savedValues[i]) setAttribute(gl_, sources_[i].attribute, *savedValues[i]);
        }
    }

    void emitGridPoint(std::int64_t i, std::int64_t j) const {
        emitVertex(evaluator_.gridU.computeCoordinate(i), evaluator_.gridV.computeCoordinate(j));
    }

private:
    struct Source {
        Attribute attribute;
        const ControlNet* net;
    };

    Context& gl_;
    const Evaluator& evaluator_;
    const ControlNet* position_;
    bool autoNormal_;
    std::array<Source, 3> sources_;
};

// The inclusive range [first, last] of grid indices.
struct GridRange {
    std::int64_t first = 0;
    std::int64_t last = 0;

    double count() const { return double(std::max<std::int64_t>(last - first + 1, 0)); }
};

// Emits one primitive, calling add(step) for each grid index in `range`.
template <class Add>
void emitGridPrimitive(Context& gl, PrimitiveMode mode, GridRange range, Add add) {
    beginPrimitive(gl, mode);
    try {
        for (std::int64_t step = range.first; step <= range.last; ++step) add(step);
    } catch (...) {
        // The primitive was begun internally, so the client will not call glEnd.
        endPrimitive(gl);
        throw;
    }
    endPrimitive(gl);
}

// A 1D mesh is passed as a single row, for which no column lines are drawn.
void evaluateMesh(Context& gl, Evaluator& evaluator, GLenum mode, GridRange columns, GridRange rows) {
    const VertexEvaluator vertexEvaluator(gl, evaluator);
    const double pointCount = columns.count() * rows.count();
    if (!vertexEvaluator.hasVertexMap() || pointCount == 0) return;
    require(pointCount <= maxEvalMeshPointCount, GL_OUT_OF_MEMORY);

    if (mode == GL_FILL) {
        for (std::int64_t j = rows.first; j < rows.last; ++j) {
            emitGridPrimitive(gl, PrimitiveMode::QuadStrip, columns, [&](std::int64_t i) {
                vertexEvaluator.emitGridPoint(i, j);
                vertexEvaluator.emitGridPoint(i, j + 1);
            });
        }
        return;
    }
    const PrimitiveMode primitive = mode == GL_POINT ? PrimitiveMode::Points : PrimitiveMode::LineStrip;
    for (std::int64_t j = rows.first; j <= rows.last; ++j) {
        emitGridPrimitive(gl, primitive, columns, [&](std::int64_t i) { vertexEvaluator.emitGridPoint(i, j); });
    }
    if (mode == GL_POINT || rows.count() == 1) return;
    for (std::int64_t i = columns.first; i <= columns.last; ++i) {
        emitGridPrimitive(gl, primitive, rows, [&](std::int64_t j) { vertexEvaluator.emitGridPoint(i, j); });
    }
}

void evaluateCoordinates(int dimensions, double u, double v) {
    dispatchVertexCommand([=](Context& gl) {
        VertexEvaluator(gl, dimensions == 1 ? gl.evaluators.curves : gl.evaluators.patches).emitVertex(u, v);
    });
}

template <class T>
void evaluateCoordinateVector(const T* values, int count) {
    if (values != nullptr) evaluateCoordinates(count, values[0], count == 2 ? values[1] : 0);
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

BURNISH_REAL_VARIANTS(glEvalCoord1, 1, evaluateCoordinateVector)
BURNISH_REAL_VARIANTS(glEvalCoord2, 2, evaluateCoordinateVector)

void glEvalPoint1(GLint i) {
    dispatchVertexCommand([=](Context& gl) { VertexEvaluator(gl, gl.evaluators.curves).emitGridPoint(i, 0); });
}

void glEvalPoint2(GLint i, GLint j) {
    dispatchVertexCommand([=](Context& gl) { VertexEvaluator(gl, gl.evaluators.patches).emitGridPoint(i, j); });
}

void glEvalMesh1(GLenum mode, GLint i1, GLint i2) {
    dispatchCommand([=](Context& gl) {
        evaluateMesh(gl, gl.evaluators.curves, validateEnum(mode, GL_POINT, GL_LINE), {i1, i2}, {});
    });
}

void glEvalMesh2(GLenum mode, GLint i1, GLint i2, GLint j1, GLint j2) {
    dispatchCommand([=](Context& gl) {
        evaluateMesh(gl, gl.evaluators.patches, validateEnum(mode, GL_POINT, GL_LINE, GL_FILL), {i1, i2}, {j1, j2});
    });
}
