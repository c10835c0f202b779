// Immediate mode commands (sections 2.6, 2.7 and 2.9 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "api/context/variants.h"

namespace burnish::gl {
namespace {

using CallKind = VertexCall::Kind;

// Not inlined, so that all variants of a command share one instantiation.
template <CallKind Kind>
[[gnu::noinline]] void submitVertexCall(float x, float y, float z, float w) {
    dispatchVertexCall(Kind, {x, y, z, w});
}

template <CallKind Kind, class T>
[[gnu::always_inline]] inline void submitComponents(const T* values, int count) {
    const bool normalized = Kind == CallKind::Normal || Kind == CallKind::Color;
    const glm::vec4 v = normalized ? readNormalized(values, count) : readVector(values, count);
    submitVertexCall<Kind>(v.x, v.y, v.z, v.w);
}

void drawRectangle(float x1, float y1, float x2, float y2) {
    dispatchVertexCommand([=](Context& gl) {
        beginPrimitive(gl, PrimitiveMode::Polygon);
        try {
            for (const glm::vec2 vertex : {glm::vec2(x1, y1), {x2, y1}, {x2, y2}, {x1, y2}})
                addVertex(gl, {vertex, 0, 1});
        } catch (...) {
            recordCaughtError(gl);
        }
        endPrimitive(gl);
    });
}

}  // namespace

void registerCurrentValues(Context& gl) {
    AttributeValues& current = gl.state.current;
    glm::vec4& color = gl.isColorIndexMode() ? gl.settings.unusedColorOrIndex : current[Attribute::Color];
    glm::vec4& index = gl.isColorIndexMode() ? current[Attribute::Color] : gl.settings.unusedColorOrIndex;
    glm::vec4& normal = current[Attribute::Normal];
    gl.table.registerNormalized(GL_CURRENT_COLOR, GL_CURRENT_BIT, color);
    gl.table.registerVariable(GL_CURRENT_INDEX, GL_CURRENT_BIT, index.x);
    gl.table.registerVariable(GL_CURRENT_TEXTURE_COORDS, GL_CURRENT_BIT, current[Attribute::TexCoord]);
    gl.table.registerVariable(GL_EDGE_FLAG, GL_CURRENT_BIT, gl.batch.edgeFlag());
    gl.table.registerGetter(GL_CURRENT_NORMAL, [&normal] { return QueryResult::makeNormalized(glm::vec3(normal)); });
    gl.table.registerSavedState(GL_CURRENT_BIT, normal);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glBegin(GLenum mode) {
    if (mode <= GL_POLYGON) {
        submitVertexCall<CallKind::Begin>(float(mode), 0, 0, 0);
    } else {
        dispatchCommand([](Context&) { throwGlError(GL_INVALID_ENUM); });
    }
}

void glEnd() { submitVertexCall<CallKind::End>(0, 0, 0, 0); }

// clang-format off
BURNISH_COORDINATE_VARIANTS(glVertex2, 2, submitComponents<CallKind::Vertex>)
BURNISH_COORDINATE_VARIANTS(glVertex3, 3, submitComponents<CallKind::Vertex>)
BURNISH_COORDINATE_VARIANTS(glVertex4, 4, submitComponents<CallKind::Vertex>)
BURNISH_COORDINATE_VARIANTS(glTexCoord1, 1, submitComponents<CallKind::TexCoord>)
BURNISH_COORDINATE_VARIANTS(glTexCoord2, 2, submitComponents<CallKind::TexCoord>)
BURNISH_COORDINATE_VARIANTS(glTexCoord3, 3, submitComponents<CallKind::TexCoord>)
BURNISH_COORDINATE_VARIANTS(glTexCoord4, 4, submitComponents<CallKind::TexCoord>)
BURNISH_SIGNED_VARIANTS(glNormal3, 3, submitComponents<CallKind::Normal>)
BURNISH_ALL_VARIANTS(glColor3, 3, submitComponents<CallKind::Color>)
BURNISH_ALL_VARIANTS(glColor4, 4, submitComponents<CallKind::Color>)
BURNISH_COORDINATE_VARIANTS(glIndex, 1, submitComponents<CallKind::Index>)
BURNISH_ARITY_1(glIndexub, GLubyte, submitComponents<CallKind::Index>)
BURNISH_ARITY_1(glEdgeFlag, GLboolean, submitComponents<CallKind::EdgeFlag>)

#define BURNISH_RECT_VARIANT(name, T)                                                                \
    void name(T x1, T y1, T x2, T y2) { drawRectangle(float(x1), float(y1), float(x2), float(y2)); } \
    void name##v(const T* v1, const T* v2) { name(v1[0], v1[1], v2[0], v2[1]); }

BURNISH_RECT_VARIANT(glRects, GLshort)
BURNISH_RECT_VARIANT(glRecti, GLint)
BURNISH_RECT_VARIANT(glRectf, GLfloat)
BURNISH_RECT_VARIANT(glRectd, GLdouble)
// clang-format on
