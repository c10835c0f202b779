// Compiles a display list. Complete glBegin/glEnd pairs are converted to stored meshes, so that executing the list has
// no per-vertex dispatch cost. Pairs that depend on state at execution time are stored as individual calls.
#pragma once

#include "api/vertices/vertex_batch.h"
#include "api/vertices/vertex_call.h"

#include <functional>
#include <optional>

namespace burnish::gl {

struct Context;

// One compiled GL command, or one batch of geometry, with its arguments.
using Command = std::function<void(Context&)>;
using DisplayList = std::vector<Command>;

class ListBuilder {
public:
    explicit ListBuilder(bool colorIndexMode) : colorIndexMode_(colorIndexMode) {}
    ListBuilder(const ListBuilder&) = delete;
    ListBuilder& operator=(const ListBuilder&) = delete;
    ~ListBuilder() = default;

    void add(Command command);
    void add(const VertexCall& call);
    DisplayList finish();

private:
    // An AttributeSet with one additional bit for the edge flag.
    using InputMask = std::uint32_t;

    struct BeginEndPair {
        PrimitiveMode mode = PrimitiveMode::Points;
        InputMask inputs = 0;
        bool setsMaterialBeforeBegin = false;
    };

    InputMask getInputMask(const VertexCall& call) const;
    std::optional<BeginEndPair> analyzePendingPair() const;
    void appendPairToMesh(const BeginEndPair& pair);
    void flushMesh();
    void flushVertexCalls();

    bool colorIndexMode_;
    DisplayList commands_;
    std::vector<VertexCall> pendingCalls_;  // Calls since the last command or compiled pair.
    InputMask definedInputs_ = 0;           // Inputs set by the list since the last command.
    bool meshUsesEdgeFlags_ = false;
    AttributeValues values_{};
    VertexBatch mesh_{values_};
};

}  // namespace burnish::gl
