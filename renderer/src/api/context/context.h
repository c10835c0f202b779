#pragma once

#include "api/context/state_table.h"
#include "api/evaluators/evaluator_state.h"
#include "api/feedback/feedback_state.h"
#include "api/lists/display_list.h"
#include "api/pixels/pixel_state.h"
#include "api/settings/settings.h"
#include "api/textures/texture_state.h"
#include "api/vertices/client_arrays.h"
#include "api/vertices/vertex_batch.h"
#include "pipeline/pipeline.h"

namespace burnish::gl {

// Objects that contexts can share. The contexts may be current in different threads, so each member has its own mutex.
struct SharedObjects {
    DisplayLists lists;
    TextureObjects textures;
};

struct Context {
    Context(FrameFormat frameFormat, bool withAccumulation, std::shared_ptr<SharedObjects> objects);

    bool isColorIndexMode() const { return format.isIndexed(); }
    Rect bounds() const { return {0, 0, surface.width, surface.height}; }

    const FrameFormat format;
    const bool hasAccumulation;
    const std::shared_ptr<SharedObjects> shared;
    Surface surface;
    Pipeline pipeline;

    GLenum error = GL_NO_ERROR;
    bool insideBeginEnd = false;
    State state;
    Settings settings;
    VertexBatch batch{state.current};
    ClientArrays arrays;
    ListState lists;
    PixelState pixels;
    TextureState textures;
    EvaluatorState evaluators;
    FeedbackState feedback;

    StateTable table;
    std::vector<StateTable::Snapshot> attributeStack;
    std::vector<StateTable::Snapshot> clientAttributeStack;
};

// The initial-exec TLS model makes a read of currentContext a single load, even from a shared library.
[[gnu::tls_model("initial-exec")]] extern constinit thread_local Context* currentContext;

}  // namespace burnish::gl
