// Display list commands (section 5.4 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"

#include <cmath>
#include <utility>

namespace burnish::gl {
namespace {

constexpr int maxListNesting = 64;

void callList(Context& gl, GLuint name) {
    if (gl.lists.callDepth == maxListNesting) return;
    const auto list = gl.shared->lists.find(name);
    if (!list) return;
    ++gl.lists.callDepth;
    for (const Command& listCommand : *list) {
        try {
            listCommand(gl);
        } catch (...) {
            recordCaughtError(gl);
        }
    }
    --gl.lists.callDepth;
}

GLuint readListOffset(const std::byte* data, GLenum type, std::size_t index) {
    if (type == GL_FLOAT) return roundToGlInt(std::floor(readUnaligned<float>(data, index)));
    if (type < GL_FLOAT) {
        return visitComponentType(ComponentType(type),
                                  [&]<class T>(T) { return GLuint(std::int64_t(readUnaligned<T>(data, index))); });
    }
    const std::size_t size = type - GL_2_BYTES + 2;
    GLuint offset = 0;
    for (const std::byte digit : std::span(data + index * size, size)) offset = offset << 8 | GLuint(digit);
    return offset;
}

GLenum validateCallLists(GLsizei count, GLenum type) {
    if (type < GL_BYTE || type > GL_4_BYTES) return GL_INVALID_ENUM;
    return count < 0 ? GL_INVALID_VALUE : GL_NO_ERROR;
}

}  // namespace

void registerListState(Context& gl) {
    gl.table.registerVariable(GL_LIST_BASE, GL_LIST_BIT, gl.lists.base);
    gl.table.registerVariable(GL_LIST_INDEX, noGroup, gl.lists.name);
    gl.table.registerVariable(GL_LIST_MODE, noGroup, gl.lists.mode);
    gl.table.registerConstant(GL_MAX_LIST_NESTING, maxListNesting);
}

}  // namespace burnish::gl

using namespace burnish::gl;

void glNewList(GLuint list, GLenum mode) {
    executeImmediately([&](Context& gl) {
        require(list != 0, GL_INVALID_VALUE);
        validateEnum(mode, GL_COMPILE, GL_COMPILE_AND_EXECUTE);
        require(!gl.lists.builder, GL_INVALID_OPERATION);
        gl.lists.builder = std::make_unique<ListBuilder>(gl.isColorIndexMode());
        gl.lists.name = list;
        gl.lists.mode = mode;
    });
}

void glEndList() {
    executeImmediately([](Context& gl) {
        require(gl.lists.builder != nullptr, GL_INVALID_OPERATION);
        const std::unique_ptr<ListBuilder> openBuilder = std::move(gl.lists.builder);
        const GLuint name = std::exchange(gl.lists.name, 0);
        gl.lists.mode = 0;
        gl.shared->lists.defineList(name, openBuilder->finish());
    });
}

void glCallList(GLuint list) {
    dispatchVertexCommand([=](Context& gl) { callList(gl, list); });
}

void glCallLists(GLsizei n, GLenum type, const void* lists) {
    runWithContext([&](Context& client) {
        const GLenum error = validateCallLists(n, type);
        std::vector<GLuint> offsets(error == GL_NO_ERROR && lists != nullptr ? n : 0);
        for (std::size_t i = 0; i < offsets.size(); ++i) {
            offsets[i] = readListOffset(static_cast<const std::byte*>(lists), type, i);
        }
        compileOrExecute(client, [error, offsets = std::move(offsets)](Context& gl) {
            require(error == GL_NO_ERROR, error);
            const GLuint base = gl.lists.base;
            for (const GLuint offset : offsets) callList(gl, base + offset);
        });
    });
}

void glListBase(GLuint base) {
    dispatchCommand([=](Context& gl) { gl.lists.base = base; });
}

GLuint glGenLists(GLsizei range) {
    return executeImmediately([&](Context& gl) {
        require(range >= 0, GL_INVALID_VALUE);
        return range == 0 ? 0 : gl.shared->lists.reserveNames(range);
    });
}

void glDeleteLists(GLuint list, GLsizei range) {
    executeImmediately([&](Context& gl) {
        require(range >= 0, GL_INVALID_VALUE);
        gl.shared->lists.eraseLists(list, range);
    });
}

GLboolean glIsList(GLuint list) {
    return executeImmediately([&](const Context& gl) { return gl.shared->lists.contains(list); });
}
