// Buffers the vertices of glBegin/glEnd pairs. Only the attributes that vary within the batch are stored per vertex.
#pragma once

#include "geometry/vertex_input.h"

#include <memory>
#include <vector>

namespace burnish::gl {

class VertexBatch {
public:
    // While the batch is not empty, `current` must be modified only through setAttribute(). The exception is the
    // material parameters that track the colour, which applyColorMaterial writes directly.
    explicit VertexBatch(AttributeValues& current) : current_(current) {}

    bool empty() const { return runs_.empty(); }

    // Returns true if a run of `mode` can be appended, and false if the batch should be flushed first.
    bool canAppend(PrimitiveMode mode) const {
        return empty() ||
               (toPrimitiveType(mode) == toPrimitiveType(runs_.front().mode) && vertexCount_ < preferredVertexCount);
    }

    void beginRun(PrimitiveMode mode) { runs_.push_back({mode, vertexCount_, 0}); }
    void endRun();

    [[gnu::always_inline]] void setAttribute(Attribute attribute, const glm::vec4& value) {
        if ((varying_ & toAttributeBit(attribute)) == 0 && vertexCount_ != 0 && current_[attribute] != value)
            [[unlikely]] {
            addVaryingAttribute(attribute);
        }
        current_[attribute] = value;
    }

    void setEdgeFlag(bool boundary);
    bool& edgeFlag() { return edgeFlag_; }

    [[gnu::always_inline]] void addVertex(const glm::vec4& position) {
        if (end_ - next_ <= varyingCount_) [[unlikely]]
            reserveSlots(varyingCount_ + 1);
        glm::vec4* slot = next_;
        *slot++ = position;
        for (int i = 0, varyingCount = varyingCount_; i < varyingCount; ++i) *slot++ = current_[layout_[i]];
        next_ = slot;
        homogeneous_ |= position.w != 1;
        ++vertexCount_;
    }

    // Returns a view that points into the batch's storage.
    VertexInput makeInput();
    void clear();

    // Deleter that clears a batch at scope exit, so that a batch whose draw throws is not drawn again.
    struct ClearDeleter {
        void operator()(VertexBatch* batch) const { batch->clear(); }
    };
    using ClearGuard = std::unique_ptr<VertexBatch, ClearDeleter>;

private:
    // Large enough to use all cores, and small enough to be drawn while the vertices are still in the cache.
    static constexpr std::uint32_t preferredVertexCount = 1 << 15;

    void addVaryingAttribute(Attribute attribute);
    void reserveSlots(std::size_t extraSlotCount);

    AttributeValues& current_;
    glm::vec4* next_ = nullptr;
    glm::vec4* end_ = nullptr;
    std::uint32_t vertexCount_ = 0;
    int varyingCount_ = 0;  // Number of attributes stored after each position.
    AttributeSet varying_ = 0;
    bool homogeneous_ = false;
    bool edgeFlag_ = true;
    std::array<Attribute, attributeCount> layout_{};
    std::vector<glm::vec4> storage_;
    std::vector<VertexRun> runs_;
    std::vector<GLboolean> edgeFlags_;  // Per-vertex flags, filled up to the last change of edgeFlag_.
};

}  // namespace burnish::gl
