// Section 2.8 of the specification: drawing with vertex arrays.
#include "api/context/entry.h"
#include "api/lists/display_list_mesh.h"
#include "api/vertices/draw.h"

namespace burnish::gl {
namespace {

VertexArray toVertexArray(const ClientArray& array, bool normalized = false) {
    if (!array.enabled) return {};
    const std::size_t stride = array.stride != 0 ? array.stride : array.size * getComponentSize(array.type);
    return {static_cast<const std::byte*>(array.pointer), stride, array.type, array.size, normalized};
}

VertexArray getColorArray(const ClientArrays& arrays, bool colorIndexMode) {
    return colorIndexMode ? toVertexArray(arrays.index) : toVertexArray(arrays.color, true);
}

// The arguments of glDrawArrays or glDrawElements.
struct ArrayDraw {
    GLenum mode = GL_POINTS;
    GLint first = 0;
    GLsizei count = 0;
    std::optional<const void*> indices;
    GLenum indexType = GL_UNSIGNED_INT;
};

VertexRun validateArrayDraw(const ArrayDraw& draw) {
    const auto mode = validateEnumRange<PrimitiveMode>(draw.mode, GL_POINTS, GL_POLYGON);
    require(draw.first >= 0 && draw.count >= 0, GL_INVALID_VALUE);
    validateEnum(draw.indexType, GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT);
    return {mode, std::uint32_t(draw.first), std::uint32_t(draw.count)};
}

bool hasVertices(const ClientArrays& arrays, const ArrayDraw& draw) {
    return draw.count > 0 && arrays.vertex.enabled && arrays.vertex.pointer != nullptr && draw.indices != nullptr;
}

VertexInput makeVertexInput(const Context& gl, const ArrayDraw& draw, const VertexRun& run) {
    VertexInput input{.edgeFlags = toVertexArray(gl.arrays.edgeFlag),
                      .indices = static_cast<const std::byte*>(draw.indices.value_or(nullptr)),
                      .indexType = ComponentType(draw.indexType),
                      .runs = {&run, 1}};
    input.arrays[Attribute::Position] = toVertexArray(gl.arrays.vertex);
    input.arrays[Attribute::Normal] = toVertexArray(gl.arrays.normal, true);
    input.arrays[Attribute::Color] = getColorArray(gl.arrays, gl.isColorIndexMode());
    input.arrays[Attribute::TexCoord] = toVertexArray(gl.arrays.texCoord);
    return input;
}

void drawFromArrays(Context& gl, const ArrayDraw& draw) {
    const VertexRun run = validateArrayDraw(draw);
    if (!hasVertices(gl.arrays, draw)) return;
    VertexInput input = makeVertexInput(gl, draw, run);
    if (input.edgeFlags.data == nullptr && !gl.batch.edgeFlag()) {
        static constexpr std::byte nonBoundaryFlag{0};
        input.edgeFlags = {&nonBoundaryFlag, 0, ComponentType::UnsignedByte, 1};
    }
    drawVertices(gl, input);
}

std::optional<DisplayListMesh> copyFromArrays(const Context& gl, const ArrayDraw& draw) {
    const VertexRun run = validateArrayDraw(draw);
    if (!hasVertices(gl.arrays, draw)) return std::nullopt;
    return DisplayListMesh(makeVertexInput(gl, draw, run), gl.isColorIndexMode(),
                           getColorArray(gl.arrays, !gl.isColorIndexMode()));
}

void submitArrays(const ArrayDraw& draw) {
    if (isCompilingList()) {
        dispatchWithClientData([&](const Context& client) {
            return [mesh = copyFromArrays(client, draw)](Context& gl) {
                if (mesh) mesh->draw(gl);
            };
        });
    } else {
        executeImmediately([&](Context& gl) { drawFromArrays(gl, draw); });
    }
}

template <VertexCall::Kind Kind>
void submitElement(const VertexArray& array, GLint element) {
    if (array.data != nullptr) dispatchVertexCall(Kind, readVertex(array, element));
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glDrawArrays(GLenum mode, GLint first, GLsizei count) { submitArrays({mode, first, count}); }

void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices) {
    submitArrays({mode, 0, count, indices, type});
}

void glArrayElement(GLint i) {
    runWithContext([&](const Context& gl) {
        using enum VertexCall::Kind;
        require(i >= 0, GL_INVALID_VALUE);
        submitElement<EdgeFlag>(toVertexArray(gl.arrays.edgeFlag), i);
        submitElement<TexCoord>(toVertexArray(gl.arrays.texCoord), i);
        submitElement<Color>(getColorArray(gl.arrays, false), i);
        submitElement<Index>(getColorArray(gl.arrays, true), i);
        submitElement<Normal>(toVertexArray(gl.arrays.normal, true), i);
        submitElement<Vertex>(toVertexArray(gl.arrays.vertex), i);
    });
}
