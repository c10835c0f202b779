// Sections 3.3 to 3.5 of the specification: points, lines and polygons.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

constexpr float sizeGranularity = 1.F / (1 << subpixelBits);

Faces toFaces(GLenum name) { return validateEnum<Faces>(name, GL_FRONT, GL_BACK, GL_FRONT_AND_BACK); }

}  // namespace

void registerRasterizationState(Context& gl) {
    StateTable& table = gl.table;
    table.registerConstant(GL_SUBPIXEL_BITS, subpixelBits);

    PointState& point = gl.state.rasterization.point;
    table.registerCapability(GL_POINT_SMOOTH, GL_POINT_BIT, point.smooth);
    table.registerVariable(GL_POINT_SIZE, GL_POINT_BIT, point.size);
    table.registerConstant(GL_POINT_SIZE_RANGE, {1, maxPointSize});
    table.registerConstant(GL_POINT_SIZE_GRANULARITY, sizeGranularity);

    LineState& line = gl.state.rasterization.line;
    table.registerCapability(GL_LINE_SMOOTH, GL_LINE_BIT, line.smooth);
    table.registerCapability(GL_LINE_STIPPLE, GL_LINE_BIT, line.stippled);
    table.registerVariable(GL_LINE_WIDTH, GL_LINE_BIT, line.width);
    table.registerVariable(GL_LINE_STIPPLE_PATTERN, GL_LINE_BIT, line.stipplePattern);
    table.registerVariable(GL_LINE_STIPPLE_REPEAT, GL_LINE_BIT, line.stippleRepeat);
    table.registerConstant(GL_LINE_WIDTH_RANGE, {1, maxLineWidth});
    table.registerConstant(GL_LINE_WIDTH_GRANULARITY, sizeGranularity);

    PolygonState& polygon = gl.state.rasterization.polygon;
    table.registerCapability(GL_POLYGON_SMOOTH, GL_POLYGON_BIT, polygon.smooth);
    table.registerCapability(GL_POLYGON_STIPPLE, GL_POLYGON_BIT, polygon.stippled);
    table.registerCapability(GL_CULL_FACE, GL_POLYGON_BIT, polygon.culling);
    table.registerCapability(GL_POLYGON_OFFSET_POINT, GL_POLYGON_BIT, polygon.offsetPoint);
    table.registerCapability(GL_POLYGON_OFFSET_LINE, GL_POLYGON_BIT, polygon.offsetLine);
    table.registerCapability(GL_POLYGON_OFFSET_FILL, GL_POLYGON_BIT, polygon.offsetFill);
    table.registerVariable(GL_CULL_FACE_MODE, GL_POLYGON_BIT, polygon.cullFace);
    table.registerVariable(GL_FRONT_FACE, GL_POLYGON_BIT, polygon.frontFace);
    table.registerVariable(GL_POLYGON_MODE, GL_POLYGON_BIT, polygon.mode);
    table.registerVariable(GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_BIT, polygon.offsetFactor);
    table.registerVariable(GL_POLYGON_OFFSET_UNITS, GL_POLYGON_BIT, polygon.offsetUnits);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glPointSize(GLfloat size) {
    dispatchCommand([=](Context& gl) {
        require(size > 0, GL_INVALID_VALUE);
        gl.state.rasterization.point.size = size;
    });
}

void glLineWidth(GLfloat width) {
    dispatchCommand([=](Context& gl) {
        require(width > 0, GL_INVALID_VALUE);
        gl.state.rasterization.line.width = width;
    });
}

void glLineStipple(GLint factor, GLushort pattern) {
    dispatchCommand([=](Context& gl) {
        gl.state.rasterization.line.stippleRepeat = std::clamp(factor, 1, 256);
        gl.state.rasterization.line.stipplePattern = pattern;
    });
}

void glCullFace(GLenum mode) {
    dispatchCommand([=](Context& gl) { gl.state.rasterization.polygon.cullFace = toFaces(mode); });
}

void glFrontFace(GLenum mode) {
    dispatchCommand(
        [=](Context& gl) { gl.state.rasterization.polygon.frontFace = validateEnum<Winding>(mode, GL_CW, GL_CCW); });
}

void glPolygonMode(GLenum face, GLenum mode) {
    dispatchCommand([=](Context& gl) {
        const Faces faces = toFaces(face);
        const auto polygonMode = validateEnumRange<PolygonMode>(mode, GL_POINT, GL_FILL);
        auto& [front, back] = gl.state.rasterization.polygon.mode;
        if (faces != Faces::Back) front = polygonMode;
        if (faces != Faces::Front) back = polygonMode;
    });
}

void glPolygonOffset(GLfloat factor, GLfloat units) {
    dispatchCommand([=](Context& gl) {
        gl.state.rasterization.polygon.offsetFactor = factor;
        gl.state.rasterization.polygon.offsetUnits = units;
    });
}
