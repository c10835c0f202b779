#include "api/context/entry.h"

#include <exception>

namespace burnish::gl {

constinit thread_local Context* currentContext = nullptr;

void throwGlError(GLenum code) { throw Error{code}; }

void recordCaughtError(Context& gl) {
    GLenum code = GL_OUT_OF_MEMORY;
    try {
        throw;
    } catch (const Error& error) {
        code = error.code;
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): memory or threads ran out, as `code` says.
    }
    if (gl.error == GL_NO_ERROR) gl.error = code;
}

void compileVertexCall(VertexCall::Kind kind, AttributeSet materials, glm::vec4 value) {
    Context& gl = *currentContext;
    const VertexCall call{kind, materials, value};
    gl.lists.builder->add(call);
    if (gl.lists.mode == GL_COMPILE_AND_EXECUTE) executeVertexCall(gl, call);
}

void compileOrRaiseError(Context& gl, Error error) {
    compileOrExecute(gl, addBeginEndCheck([error](Context&) { throwGlError(error.code); }));
}

}  // namespace burnish::gl
