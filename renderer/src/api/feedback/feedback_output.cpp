#include "api/feedback/feedback_output.h"

#include "api/context/context.h"
#include "frame/packed.h"

namespace burnish::gl {
namespace {

// Writes the vertex values that the feedback type selects (table 5.2 of the specification).
void writeFeedbackVertex(Context& gl, const WindowVertex& vertex) {
    const FeedbackType type = gl.feedback.type;
    const auto writeComponents = [&](const glm::vec4& values, int first, int last) {
        for (int i = first; i < last; ++i) gl.feedback.buffer.write(values[i]);
    };
    writeComponents(vertex.position, 0, type == FeedbackType::Xy ? 2 : 3);
    if (type == FeedbackType::XyzwColorTexture) writeComponents(vertex.position, 3, 4);
    if (type >= FeedbackType::XyzColor) writeComponents(vertex.color, 0, gl.isColorIndexMode() ? 1 : 4);
    if (type >= FeedbackType::XyzColorTexture) writeComponents(vertex.texCoord, 0, 4);
}

void writeFeedbackPrimitive(Context& gl, const CapturedPrimitive& primitive) {
    ResultBuffer<GLfloat>& buffer = gl.feedback.buffer;
    switch (primitive.type) {
    case PrimitiveType::Point: buffer.write(GL_POINT_TOKEN); break;
    case PrimitiveType::Line: buffer.write(primitive.resetsStipple ? GL_LINE_RESET_TOKEN : GL_LINE_TOKEN); break;
    case PrimitiveType::Triangle:
        buffer.write(GL_POLYGON_TOKEN);
        buffer.write(GLfloat(primitive.vertices.size()));
        break;
    }
    for (const WindowVertex& vertex : primitive.vertices) writeFeedbackVertex(gl, vertex);
}

}  // namespace

void updateHitDepthRange(Selection& selection, const WindowVertex& vertex) {
    const float depth = vertex.position.z;
    const auto [minZ, maxZ] = selection.hit.value_or(Selection::HitDepthRange{depth, depth});
    selection.hit = {std::min(minZ, depth), std::max(maxZ, depth)};
}

void writeHitRecord(Selection& selection) {
    if (!selection.hit) return;
    constexpr GLuint depthScale = std::numeric_limits<GLuint>::max();
    selection.buffer.write(GLuint(selection.names.size()));
    selection.buffer.write(toFixed(selection.hit->minDepth, depthScale));
    selection.buffer.write(toFixed(selection.hit->maxDepth, depthScale));
    for (const GLuint name : selection.names) selection.buffer.write(name);
    ++selection.hitRecordCount;
    selection.hit.reset();
}

void writeFeedbackToken(Context& gl, GLenum token, const WindowVertex& vertex) {
    gl.feedback.buffer.write(GLfloat(token));
    writeFeedbackVertex(gl, vertex);
}

void selectOrFeedBackMesh(Context& gl, const Mesh& mesh) {
    captureMesh(gl.state, gl.isColorIndexMode(), mesh, [&](const CapturedPrimitive& primitive) {
        if (gl.feedback.mode == RenderMode::Feedback) {
            writeFeedbackPrimitive(gl, primitive);
        } else {
            for (const WindowVertex& vertex : primitive.vertices) updateHitDepthRange(gl.feedback.selection, vertex);
        }
    });
}

}  // namespace burnish::gl
