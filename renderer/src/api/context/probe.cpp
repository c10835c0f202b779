#include "api/context/entry.h"

using namespace burnish::gl;

void burnishBeginProbe(GLint x, GLint y) {
    executeImmediately([&](Context& gl) { gl.pipeline.beginProbe(x, y); });
}

void burnishProbeName(GLuint name) {
    executeImmediately([&](Context& gl) { gl.pipeline.setProbeName(name); });
}

GLboolean burnishEndProbe(BurnishProbe* probe) {
    return executeImmediately([&](Context& gl) {
        const std::optional<BurnishProbe> result = gl.pipeline.endProbe();
        if (result) *probe = *result;
        return result.has_value();
    });
}
