// Section 2.8 of the specification: vertex array pointers and formats.
#include "api/context/entry.h"
#include "api/context/state_registration.h"

namespace burnish::gl {
namespace {

enum class ArrayTypes { Coordinates, Normals, Colors, Indexes, Flags };

ComponentType validateArrayType(GLenum type, ArrayTypes types) {
    if (types == ArrayTypes::Colors && type <= GL_FLOAT)
        return validateEnumRange<ComponentType>(type, GL_BYTE, GL_FLOAT);
    if (types == ArrayTypes::Normals && type == GL_BYTE) return ComponentType::Byte;
    if (types >= ArrayTypes::Indexes && type == GL_UNSIGNED_BYTE) return ComponentType::UnsignedByte;
    return validateEnum<ComponentType>(type, GL_SHORT, GL_INT, GL_FLOAT, GL_DOUBLE);
}

struct ArrayConstraints {
    ClientArray ClientArrays::* array;
    int minSize;
    ArrayTypes types;
};

void setPointer(const ArrayConstraints& constraints, GLint size, GLenum type, GLsizei stride, const void* pointer) {
    executeImmediately([&](Context& gl) {
        require(size >= constraints.minSize && size <= 4 && stride >= 0, GL_INVALID_VALUE);
        ClientArray& array = gl.arrays.*constraints.array;
        array = {array.enabled, size, validateArrayType(type, constraints.types), stride, pointer};
    });
}

// Table 2.5: the component count of each attribute, in memory order.
struct InterleavedFormat {
    int texCoord;
    int color;
    int normal;
    int vertex;
    ComponentType colorType = ComponentType::Float;
};

// From GL_V2F to GL_T4F_C4F_N3F_V4F.
constexpr std::array<InterleavedFormat, 14> interleavedFormats{{
    {0, 0, 0, 2},
    {0, 0, 0, 3},
    {0, 4, 0, 2, ComponentType::UnsignedByte},
    {0, 4, 0, 3, ComponentType::UnsignedByte},
    {0, 3, 0, 3},
    {0, 0, 3, 3},
    {0, 4, 3, 3},
    {2, 0, 0, 3},
    {4, 0, 0, 4},
    {2, 4, 0, 3, ComponentType::UnsignedByte},
    {2, 3, 0, 3},
    {2, 0, 3, 3},
    {2, 4, 3, 3},
    {4, 4, 3, 4},
}};

void setInterleavedArrays(ClientArrays& arrays, const InterleavedFormat& format, int stride, const void* pointer) {
    const std::size_t packedStride = (format.texCoord + format.normal + format.vertex) * sizeof(float) +
                                     format.color * getComponentSize(format.colorType);
    const auto* next = static_cast<const std::byte*>(pointer);
    const auto setArray = [&](ClientArray& array, int size, ComponentType type) {
        array.enabled = size != 0;
        if (!array.enabled) return;
        array = {true, size, type, stride != 0 ? stride : int(packedStride), next};
        if (next != nullptr) next += size * getComponentSize(type);
    };
    setArray(arrays.texCoord, format.texCoord, ComponentType::Float);
    setArray(arrays.color, format.color, format.colorType);
    setArray(arrays.normal, format.normal, ComponentType::Float);
    setArray(arrays.vertex, format.vertex, ComponentType::Float);
    arrays.index.enabled = false;
    arrays.edgeFlag.enabled = false;
}

const void* getClientPointer(const Context& gl, GLenum name) {
    switch (name) {
    case GL_VERTEX_ARRAY_POINTER: return gl.arrays.vertex.pointer;
    case GL_NORMAL_ARRAY_POINTER: return gl.arrays.normal.pointer;
    case GL_COLOR_ARRAY_POINTER: return gl.arrays.color.pointer;
    case GL_INDEX_ARRAY_POINTER: return gl.arrays.index.pointer;
    case GL_TEXTURE_COORD_ARRAY_POINTER: return gl.arrays.texCoord.pointer;
    case GL_EDGE_FLAG_ARRAY_POINTER: return gl.arrays.edgeFlag.pointer;
    case GL_FEEDBACK_BUFFER_POINTER: return gl.feedback.buffer.data;
    case GL_SELECTION_BUFFER_POINTER: return gl.feedback.selection.buffer.data;
    default: throwGlError(GL_INVALID_ENUM);
    }
}

}  // namespace

void registerArrayState(Context& gl) {
    const auto registerArray = [&](ClientArray& array, GLenum name, GLenum stride, GLenum type, GLenum size) {
        gl.table.registerClientCapability(name, array.enabled);
        gl.table.registerVariable(stride, noGroup, array.stride);
        if (type != GL_NONE) gl.table.registerVariable(type, noGroup, array.type);
        if (size != GL_NONE) gl.table.registerVariable(size, noGroup, array.size);
    };
    ClientArrays& arrays = gl.arrays;
    registerArray(arrays.vertex, GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_STRIDE, GL_VERTEX_ARRAY_TYPE, GL_VERTEX_ARRAY_SIZE);
    registerArray(arrays.normal, GL_NORMAL_ARRAY, GL_NORMAL_ARRAY_STRIDE, GL_NORMAL_ARRAY_TYPE, GL_NONE);
    registerArray(arrays.color, GL_COLOR_ARRAY, GL_COLOR_ARRAY_STRIDE, GL_COLOR_ARRAY_TYPE, GL_COLOR_ARRAY_SIZE);
    registerArray(arrays.index, GL_INDEX_ARRAY, GL_INDEX_ARRAY_STRIDE, GL_INDEX_ARRAY_TYPE, GL_NONE);
    registerArray(arrays.texCoord, GL_TEXTURE_COORD_ARRAY, GL_TEXTURE_COORD_ARRAY_STRIDE, GL_TEXTURE_COORD_ARRAY_TYPE,
                  GL_TEXTURE_COORD_ARRAY_SIZE);
    registerArray(arrays.edgeFlag, GL_EDGE_FLAG_ARRAY, GL_EDGE_FLAG_ARRAY_STRIDE, GL_NONE, GL_NONE);
    gl.table.registerSavedState(toClientGroups(GL_CLIENT_VERTEX_ARRAY_BIT), arrays);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glVertexPointer(GLint size, GLenum type, GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::vertex, 2, ArrayTypes::Coordinates}, size, type, stride, pointer);
}

void glNormalPointer(GLenum type, GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::normal, 3, ArrayTypes::Normals}, 3, type, stride, pointer);
}

void glColorPointer(GLint size, GLenum type, GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::color, 3, ArrayTypes::Colors}, size, type, stride, pointer);
}

void glIndexPointer(GLenum type, GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::index, 1, ArrayTypes::Indexes}, 1, type, stride, pointer);
}

void glTexCoordPointer(GLint size, GLenum type, GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::texCoord, 1, ArrayTypes::Coordinates}, size, type, stride, pointer);
}

void glEdgeFlagPointer(GLsizei stride, const void* pointer) {
    setPointer({&ClientArrays::edgeFlag, 1, ArrayTypes::Flags}, 1, GL_UNSIGNED_BYTE, stride, pointer);
}

void glInterleavedArrays(GLenum format, GLsizei stride, const void* pointer) {
    executeImmediately([&](Context& gl) {
        require(stride >= 0, GL_INVALID_VALUE);
        setInterleavedArrays(gl.arrays,
                             interleavedFormats[validateEnumRange(format, GL_V2F, GL_T4F_C4F_N3F_V4F) - GL_V2F], stride,
                             pointer);
    });
}

void glEnableClientState(GLenum array) {
    executeImmediately([&](Context& gl) { gl.table.setEnabled(array, true, true); });
}

void glDisableClientState(GLenum array) {
    executeImmediately([&](Context& gl) { gl.table.setEnabled(array, true, false); });
}

void glGetPointerv(GLenum pname, void** params) {
    executeImmediately([&](const Context& gl) { *params = const_cast<void*>(getClientPointer(gl, pname)); });
}
