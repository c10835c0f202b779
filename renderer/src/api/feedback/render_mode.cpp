// Selection and feedback commands (sections 5.2 and 5.3 of the specification).
#include "api/context/entry.h"
#include "api/context/state_registration.h"
#include "api/feedback/feedback_output.h"

namespace burnish::gl {
namespace {

// Resets the buffer of the current render mode and returns the result of glRenderMode.
GLint leaveRenderMode(FeedbackState& feedback) {
    Selection& selection = feedback.selection;
    GLint result = 0;
    if (feedback.mode == RenderMode::Select) {
        writeHitRecord(selection);
        result = selection.buffer.hasOverflowed() ? -1 : GLint(selection.hitRecordCount);
        selection.buffer.writeCount = 0;
        selection.hitRecordCount = 0;
        selection.names.clear();
    } else if (feedback.mode == RenderMode::Feedback) {
        result = feedback.buffer.hasOverflowed() ? -1 : GLint(feedback.buffer.writeCount);
        feedback.buffer.writeCount = 0;
    }
    return result;
}

template <class T>
ResultBuffer<T> makeResultBuffer(GLsizei size, T* data) {
    require(size == 0 || (size > 0 && data != nullptr), GL_INVALID_VALUE);
    return {.isSpecified = true, .data = data, .size = size};
}

// Dispatches a name stack command, which is ignored outside selection mode.
template <class Change>
void modifyNameStack(Change change) {
    dispatchCommand([=](Context& gl) {
        if (gl.feedback.mode == RenderMode::Select) change(gl.feedback.selection);
    });
}

}  // namespace

void registerFeedbackState(Context& gl) {
    FeedbackState& feedback = gl.feedback;
    gl.table.registerVariable(GL_RENDER_MODE, noGroup, feedback.mode);
    gl.table.registerVariable(GL_FEEDBACK_BUFFER_SIZE, noGroup, feedback.buffer.size);
    gl.table.registerVariable(GL_FEEDBACK_BUFFER_TYPE, noGroup, feedback.type);
    gl.table.registerVariable(GL_SELECTION_BUFFER_SIZE, noGroup, feedback.selection.buffer.size);
    gl.table.registerGetter(GL_NAME_STACK_DEPTH, [&] { return feedback.selection.names.size(); });
    gl.table.registerConstant(GL_MAX_NAME_STACK_DEPTH, maxNameStackDepth);
}

}  // namespace burnish::gl

using namespace burnish::gl;

GLint glRenderMode(GLenum mode) {
    return executeImmediately([&](Context& gl) {
        FeedbackState& feedback = gl.feedback;
        const auto next = validateEnum<RenderMode>(mode, GL_RENDER, GL_FEEDBACK, GL_SELECT);
        require(next != RenderMode::Feedback || feedback.buffer.isSpecified, GL_INVALID_OPERATION);
        require(next != RenderMode::Select || feedback.selection.buffer.isSpecified, GL_INVALID_OPERATION);
        const GLint result = leaveRenderMode(feedback);
        feedback.mode = next;
        return result;
    });
}

void glFeedbackBuffer(GLsizei size, GLenum type, GLfloat* buffer) {
    executeImmediately([&](Context& gl) {
        require(gl.feedback.mode != RenderMode::Feedback, GL_INVALID_OPERATION);
        const auto checkedType = validateEnumRange<FeedbackType>(type, GL_2D, GL_4D_COLOR_TEXTURE);
        gl.feedback.buffer = makeResultBuffer(size, buffer);
        gl.feedback.type = checkedType;
    });
}

void glPassThrough(GLfloat token) {
    dispatchCommand([=](Context& gl) {
        if (gl.feedback.mode != RenderMode::Feedback) return;
        gl.feedback.buffer.write(GL_PASS_THROUGH_TOKEN);
        gl.feedback.buffer.write(token);
    });
}

void glSelectBuffer(GLsizei size, GLuint* buffer) {
    executeImmediately([&](Context& gl) {
        require(gl.feedback.mode != RenderMode::Select, GL_INVALID_OPERATION);
        gl.feedback.selection.buffer = makeResultBuffer(size, buffer);
    });
}

void glInitNames() {
    modifyNameStack([](Selection& selection) {
        writeHitRecord(selection);
        selection.names.clear();
    });
}

void glPushName(GLuint name) {
    modifyNameStack([=](Selection& selection) {
        require(selection.names.size() < maxNameStackDepth, GL_STACK_OVERFLOW);
        writeHitRecord(selection);
        selection.names.push_back(name);
    });
}

void glPopName() {
    modifyNameStack([](Selection& selection) {
        require(!selection.names.empty(), GL_STACK_UNDERFLOW);
        writeHitRecord(selection);
        selection.names.pop_back();
    });
}

void glLoadName(GLuint name) {
    modifyNameStack([=](Selection& selection) {
        require(!selection.names.empty(), GL_INVALID_OPERATION);
        writeHitRecord(selection);
        selection.names.back() = name;
    });
}
