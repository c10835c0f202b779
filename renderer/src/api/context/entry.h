// Dispatch for all GL entry points: gets the current context, compiles the command into the open display list, rejects
// commands that are illegal between glBegin and glEnd, and converts exceptions to the GL error flag. An action is a
// callable that takes Context&.
#pragma once

#include "api/context/context.h"
#include "api/context/errors.h"
#include "api/vertices/assembly.h"

#include <type_traits>

namespace burnish::gl {

// Sets the GL error flag from the exception that is being handled, unless the flag is already set.
[[gnu::cold]] void recordCaughtError(Context& gl);

// Raises an error that was detected at call time. While a display list is open, the error is compiled into the list and
// raised when the list executes.
void compileOrRaiseError(Context& gl, Error error);

// Runs `action` on the current context, without list compilation, the glBegin/glEnd check or a vertex flush. Returns
// zero if there is no current context or an error occurs.
template <class Action>
[[gnu::always_inline]] inline auto runWithContext(Action&& action) {
    using Result = std::invoke_result_t<Action, Context&>;
    if (Context* gl = currentContext) [[likely]] {
        try {
            return action(*gl);
        } catch (...) {
            recordCaughtError(*gl);
        }
    }
    return Result();
}

// Raises GL_INVALID_OPERATION between glBegin and glEnd. Otherwise flushes the buffered vertices, because the next
// command may change the state that they use or read the pixels that they write.
inline void requireOutsideBeginEnd(Context& gl) {
    require(!gl.insideBeginEnd, GL_INVALID_OPERATION);
    if (!gl.batch.empty()) flushVertexBatch(gl);
}

// Executes a command that is never compiled into a display list (section 5.4). `action` may capture by reference.
template <class Action>
auto executeImmediately(Action&& action) {
    return runWithContext([&](Context& gl) {
        requireOutsideBeginEnd(gl);
        return action(gl);
    });
}

inline bool isCompilingList() { return currentContext != nullptr && currentContext->lists.builder; }

template <class Action>
void compileOrExecute(Context& gl, const Action& action) {
    if (gl.lists.builder) [[unlikely]] {
        gl.lists.builder->add(Command(action));
        if (gl.lists.mode == GL_COMPILE) return;
    }
    action(gl);
}

template <class Action>
auto addBeginEndCheck(Action action) {
    return [action = std::move(action)](Context& gl) {
        requireOutsideBeginEnd(gl);
        action(gl);
    };
}

// Compiles or executes a command that is legal between glBegin and glEnd. A display list stores `action`, so `action`
// must own its data.
template <class Action>
void dispatchVertexCommand(const Action& action) {
    runWithContext([&](Context& gl) { compileOrExecute(gl, action); });
}

// Compiles a per-vertex command as a VertexCall, which ListBuilder can convert to mesh data.
void compileVertexCall(VertexCall::Kind kind, AttributeSet materials, glm::vec4 value);

[[gnu::always_inline]] inline void dispatchVertexCall(VertexCall::Kind kind, glm::vec4 value,
                                                      AttributeSet materials = 0) {
    runWithContext([=](Context& gl) __attribute__((always_inline)) {
        if (gl.lists.builder) [[unlikely]] {
            compileVertexCall(kind, materials, value);
        } else {
            executeVertexCall(gl, {kind, materials, value});
        }
    });
}

// Compiles or executes a command that is illegal between glBegin and glEnd. A display list stores `action`, so `action`
// must own its data.
template <class Action>
void dispatchCommand(Action action) {
    dispatchVertexCommand(addBeginEndCheck(std::move(action)));
}

// Compiles or executes a command that reads client memory according to client state. `prepare` reads the memory
// immediately and returns the action. If `prepare` throws, the error is compiled in place of the action.
template <class Prepare>
void dispatchWithClientData(Prepare&& prepare) {
    runWithContext([&](Context& gl) {
        bool prepared = false;
        try {
            auto action = prepare(gl);
            prepared = true;
            compileOrExecute(gl, addBeginEndCheck(std::move(action)));
        } catch (const Error& error) {
            if (prepared) throw;
            compileOrRaiseError(gl, error);
        }
    });
}

}  // namespace burnish::gl
