// Defining and querying maps and grids: sections 5.1 and 6.1.3 of the specification.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

MapTarget toMapTarget(GLenum name, GLenum firstName) {
    return MapTarget(validateEnumRange(name, firstName, firstName + mapTargetCount - 1) - firstName);
}

// One axis of a control point array in client memory.
struct StridedAxis {
    MapAxis axis;
    int stride = 0;
};

MapAxis validateMapAxis(const StridedAxis& strided, MapTarget target) {
    const auto& [order, first, last] = strided.axis;
    require(order >= 1 && order <= maxEvaluatorOrder && first != last, GL_INVALID_VALUE);
    require(strided.stride >= getMapComponentCount(target), GL_INVALID_VALUE);
    return strided.axis;
}

// `v` is std::nullopt for a 1D map.
template <class T>
void defineMap(GLenum name, const StridedAxis& u, const std::optional<StridedAxis>& v, const T* points) {
    dispatchWithClientData([&](const Context&) {
        const MapTarget target = toMapTarget(name, v ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4);
        ControlNet net{validateMapAxis(u, target), v ? validateMapAxis(*v, target) : MapAxis{}};
        require(points != nullptr, GL_INVALID_VALUE);
        net.points.assign(net.u.order * net.v.order, {0, 0, 0, 1});
        for (std::ptrdiff_t i = 0; i < net.u.order; ++i) {
            for (std::ptrdiff_t j = 0; j < net.v.order; ++j) {
                const T* point = points + i * u.stride + (v ? j * v->stride : 0);
                for (int k = 0; k < getMapComponentCount(target); ++k) net.points[i * net.v.order + j][k] = point[k];
            }
        }
        return [isPatch = v.has_value(), target, net = std::move(net)](Context& gl) {
            (isPatch ? gl.evaluators.patches : gl.evaluators.curves).getEvaluatorMap(target).net = ControlNet(net);
        };
    });
}

template <class T>
void getMap(GLenum name, GLenum query, T* values) {
    executeImmediately([&](Context& gl) {
        const bool isPatch = name >= GL_MAP2_COLOR_4;
        const MapTarget target = toMapTarget(name, isPatch ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4);
        const auto& [u, v, points] =
            (isPatch ? gl.evaluators.patches : gl.evaluators.curves).getEvaluatorMap(target).net;
        require(values != nullptr, GL_INVALID_VALUE);
        switch (query) {
        case GL_ORDER: (isPatch ? QueryResult(u.order, v.order) : QueryResult(u.order)).writeTo(values); break;
        case GL_DOMAIN:
            (isPatch ? QueryResult(u.first, u.last, v.first, v.last) : QueryResult(u.first, u.last)).writeTo(values);
            break;
        case GL_COEFF:
            for (const glm::dvec4& point : points) {
                for (int k = 0; k < getMapComponentCount(target); ++k) QueryResult(point[k]).writeTo(values++);
            }
            break;
        default: throwGlError(GL_INVALID_ENUM);
        }
    });
}

void setCurveGrid(const GridAxis& u) {
    dispatchCommand([=](Context& gl) {
        require(u.segmentCount > 0, GL_INVALID_VALUE);
        gl.evaluators.curves.gridU = u;
    });
}

void setPatchGrid(const GridAxis& u, const GridAxis& v) {
    dispatchCommand([=](Context& gl) {
        require(u.segmentCount > 0 && v.segmentCount > 0, GL_INVALID_VALUE);
        gl.evaluators.patches.gridU = u;
        gl.evaluators.patches.gridV = v;
    });
}

void registerEvaluator(StateTable& table, Evaluator& evaluator, GLenum firstName) {
    evaluator.getEvaluatorMap(MapTarget::Color).net.points = {{1, 1, 1, 1}};
    evaluator.getEvaluatorMap(MapTarget::Index).net.points = {{1, 0, 0, 1}};
    evaluator.getEvaluatorMap(MapTarget::Normal).net.points = {{0, 0, 1, 1}};
    for (EvaluatorMap& map : evaluator.maps) table.registerCapability(firstName++, GL_EVAL_BIT, map.enabled);
    table.registerSavedState(GL_EVAL_BIT, evaluator.gridU);
    table.registerSavedState(GL_EVAL_BIT, evaluator.gridV);
}

}  // namespace

void registerEvaluatorState(Context& gl) {
    registerEvaluator(gl.table, gl.evaluators.curves, GL_MAP1_COLOR_4);
    registerEvaluator(gl.table, gl.evaluators.patches, GL_MAP2_COLOR_4);
    const GridAxis& curve = gl.evaluators.curves.gridU;
    const GridAxis& u = gl.evaluators.patches.gridU;
    const GridAxis& v = gl.evaluators.patches.gridV;
    gl.table.registerGetter(GL_MAP1_GRID_DOMAIN, [&] { return QueryResult(curve.first, curve.last); });
    gl.table.registerGetter(GL_MAP1_GRID_SEGMENTS, [&] { return QueryResult(curve.segmentCount); });
    gl.table.registerGetter(GL_MAP2_GRID_DOMAIN, [&] { return QueryResult(u.first, u.last, v.first, v.last); });
    gl.table.registerGetter(GL_MAP2_GRID_SEGMENTS, [&] { return QueryResult(u.segmentCount, v.segmentCount); });
    gl.table.registerCapability(GL_AUTO_NORMAL, GL_EVAL_BIT, gl.evaluators.autoNormal);
    gl.table.registerConstant(GL_MAX_EVAL_ORDER, maxEvaluatorOrder);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glMap1f(GLenum target, GLfloat u1, GLfloat u2, GLint stride, GLint order, const GLfloat* points) {
    defineMap(target, {{order, u1, u2}, stride}, std::nullopt, points);
}

void glMap1d(GLenum target, GLdouble u1, GLdouble u2, GLint stride, GLint order, const GLdouble* points) {
    defineMap(target, {{order, u1, u2}, stride}, std::nullopt, points);
}

void glMap2f(GLenum target, GLfloat u1, GLfloat u2, GLint ustride, GLint uorder, GLfloat v1, GLfloat v2, GLint vstride,
             GLint vorder, const GLfloat* points) {
    defineMap(target, {{uorder, u1, u2}, ustride}, StridedAxis{{vorder, v1, v2}, vstride}, points);
}

void glMap2d(GLenum target, GLdouble u1, GLdouble u2, GLint ustride, GLint uorder, GLdouble v1, GLdouble v2,
             GLint vstride, GLint vorder, const GLdouble* points) {
    defineMap(target, {{uorder, u1, u2}, ustride}, StridedAxis{{vorder, v1, v2}, vstride}, points);
}

void glMapGrid1f(GLint un, GLfloat u1, GLfloat u2) { setCurveGrid({un, u1, u2}); }
void glMapGrid1d(GLint un, GLdouble u1, GLdouble u2) { setCurveGrid({un, u1, u2}); }

void glMapGrid2f(GLint un, GLfloat u1, GLfloat u2, GLint vn, GLfloat v1, GLfloat v2) {
    setPatchGrid({un, u1, u2}, {vn, v1, v2});
}

void glMapGrid2d(GLint un, GLdouble u1, GLdouble u2, GLint vn, GLdouble v1, GLdouble v2) {
    setPatchGrid({un, u1, u2}, {vn, v1, v2});
}

void glGetMapdv(GLenum target, GLenum query, GLdouble* v) { getMap(target, query, v); }
void glGetMapfv(GLenum target, GLenum query, GLfloat* v) { getMap(target, query, v); }
void glGetMapiv(GLenum target, GLenum query, GLint* v) { getMap(target, query, v); }
