#include "api/lists/list_builder.h"

#include "api/context/entry.h"
#include "api/lists/display_list_mesh.h"

namespace burnish::gl {
namespace {

constexpr std::uint32_t edgeFlagInput = 1U << attributeCount;

void replayVertexCalls(Context& gl, const std::vector<VertexCall>& calls) {
    for (const VertexCall& call : calls) {
        try {
            executeVertexCall(gl, call);
        } catch (...) {
            recordCaughtError(gl);
        }
    }
}

VertexCall makeAttributeCall(Attribute attribute, bool colorIndexMode, const glm::vec4& value) {
    using enum VertexCall::Kind;
    switch (attribute) {
    case Attribute::Normal: return {Normal, 0, value};
    case Attribute::Color: return {colorIndexMode ? Index : Color, 0, value};
    case Attribute::TexCoord: return {TexCoord, 0, value};
    default: return {Material, toAttributeBit(attribute), value};
    }
}

}  // namespace

void ListBuilder::add(Command command) {
    flushVertexCalls();
    commands_.push_back(std::move(command));
}

void ListBuilder::add(const VertexCall& call) {
    pendingCalls_.push_back(call);
    if (call.kind != VertexCall::Kind::End) return;
    if (const auto pair = analyzePendingPair()) {
        appendPairToMesh(*pair);
    } else {
        flushVertexCalls();
    }
}

DisplayList ListBuilder::finish() {
    flushVertexCalls();
    return std::move(commands_);
}

// Returns the inputs that `call` sets, or zero if it sets none that a mesh can store.
ListBuilder::InputMask ListBuilder::getInputMask(const VertexCall& call) const {
    using enum VertexCall::Kind;
    switch (call.kind) {
    case Normal: return toAttributeBit(Attribute::Normal);
    case Color: return colorIndexMode_ ? 0 : toAttributeBit(Attribute::Color);
    case Index: return colorIndexMode_ ? toAttributeBit(Attribute::Color) : 0;
    case TexCoord: return toAttributeBit(Attribute::TexCoord);
    case Material: return call.materials;
    case EdgeFlag: return edgeFlagInput;
    default: return 0;
    }
}

// Returns std::nullopt unless the pending calls form one complete glBegin/glEnd pair in which every input that is set
// has a compile-time value at every vertex.
std::optional<ListBuilder::BeginEndPair> ListBuilder::analyzePendingPair() const {
    BeginEndPair pair;
    bool hasBegin = false;
    bool hasVertex = false;
    for (const VertexCall& call : std::span(pendingCalls_).first(pendingCalls_.size() - 1)) {
        if (call.kind == VertexCall::Kind::Begin && !hasBegin) {
            pair.mode = call.mode();
            hasBegin = true;
        } else if (call.kind == VertexCall::Kind::Vertex && hasBegin) {
            hasVertex = true;
        } else {
            const InputMask inputs = getInputMask(call);
            if (inputs == 0 || (hasVertex && (inputs & ~(definedInputs_ | pair.inputs)) != 0)) return std::nullopt;
            pair.inputs |= inputs;
            pair.setsMaterialBeforeBegin |= !hasBegin && call.kind == VertexCall::Kind::Material;
        }
    }
    return hasVertex ? std::optional(pair) : std::nullopt;
}

void ListBuilder::appendPairToMesh(const BeginEndPair& pair) {
    const bool canMerge = mesh_.canAppend(pair.mode) && usesEdgeFlags(pair.mode) == meshUsesEdgeFlags_ &&
                          (pair.inputs & ~definedInputs_) == 0 && !pair.setsMaterialBeforeBegin;
    if (!canMerge) flushMesh();
    definedInputs_ |= pair.inputs;
    meshUsesEdgeFlags_ = usesEdgeFlags(pair.mode);

    mesh_.beginRun(pair.mode);
    for (const VertexCall& call : pendingCalls_) {
        const InputMask inputs = getInputMask(call);
        if (call.kind == VertexCall::Kind::Vertex) mesh_.addVertex(call.value);
        if (inputs == edgeFlagInput) mesh_.setEdgeFlag(call.value.x != 0);
        forEachAttribute(AttributeSet(inputs), [&](Attribute attribute) { mesh_.setAttribute(attribute, call.value); });
    }
    mesh_.endRun();
    pendingCalls_.clear();
}

void ListBuilder::flushMesh() {
    if (mesh_.empty()) return;
    const VertexBatch::ClearGuard clearGuard(&mesh_);

    // The final values can be set before the draw, because attributes that vary are stored per vertex.
    std::vector<VertexCall> lastValues;
    forEachAttribute(AttributeSet(definedInputs_), [&](Attribute attribute) {
        lastValues.push_back(makeAttributeCall(attribute, colorIndexMode_, values_[attribute]));
    });
    if ((definedInputs_ & edgeFlagInput) != 0)
        lastValues.push_back({VertexCall::Kind::EdgeFlag, 0, glm::vec4(mesh_.edgeFlag())});

    commands_.emplace_back(
        addBeginEndCheck([lastValues, mesh = DisplayListMesh(mesh_.makeInput(), colorIndexMode_)](Context& gl) {
            replayVertexCalls(gl, lastValues);
            mesh.draw(gl);
        }));
}

void ListBuilder::flushVertexCalls() {
    flushMesh();
    if (!pendingCalls_.empty()) {
        commands_.emplace_back([calls = pendingCalls_](Context& gl) { replayVertexCalls(gl, calls); });
        pendingCalls_.clear();
    }
    definedInputs_ = 0;
    mesh_.setEdgeFlag(true);
}

}  // namespace burnish::gl
