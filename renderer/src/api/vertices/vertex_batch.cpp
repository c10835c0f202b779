#include "api/vertices/vertex_batch.h"

#include <algorithm>
#include <cassert>

namespace burnish::gl {
namespace {

constexpr std::size_t minBatchSlotCount = 1 << 10;
constexpr std::size_t maxRetainedBatchSlotCount = 1 << 22;

}  // namespace

void VertexBatch::endRun() {
    runs_.back().count = vertexCount_ - runs_.back().first;
    if (runs_.back().count == 0) runs_.pop_back();
}

void VertexBatch::setEdgeFlag(bool boundary) {
    if (boundary != edgeFlag_) edgeFlags_.resize(vertexCount_, edgeFlag_);
    edgeFlag_ = boundary;
}

void VertexBatch::reserveSlots(std::size_t extraSlotCount) {
    const std::size_t used = next_ - storage_.data();
    if (used + extraSlotCount <= storage_.size()) return;
    storage_.resize(std::max({used + extraSlotCount, 2 * used, minBatchSlotCount}));
    next_ = storage_.data() + used;
    end_ = storage_.data() + storage_.size();
}

// Adds `attribute` to the vertex layout. The vertices already stored receive its current value.
void VertexBatch::addVaryingAttribute(Attribute attribute) {
    assert((varying_ & toAttributeBit(attribute)) == 0 && std::size_t(varyingCount_) < layout_.size());
    reserveSlots(vertexCount_);
    const std::size_t stride = varyingCount_ + 1;
    glm::vec4* from = next_;
    next_ += vertexCount_;
    for (glm::vec4* to = next_; to != from; from -= stride) {
        *--to = current_[attribute];
        to = std::copy_backward(from - stride, from, to);
    }
    layout_[varyingCount_++] = attribute;
    varying_ |= toAttributeBit(attribute);
}

VertexInput VertexBatch::makeInput() {
    const auto makeArrayView = [this](int slot, int size) {
        return VertexArray{.data = reinterpret_cast<const std::byte*>(storage_.data() + slot),
                           .stride = (varyingCount_ + 1) * sizeof(glm::vec4),
                           .size = size};
    };
    VertexInput input{.runs = runs_};
    input.arrays[Attribute::Position] = makeArrayView(0, homogeneous_ ? 4 : 3);
    for (int i = 0; i < varyingCount_; ++i)
        input.arrays[layout_[i]] = makeArrayView(i + 1, layout_[i] == Attribute::Normal ? 3 : 4);

    if (!edgeFlags_.empty() || !edgeFlag_) {
        edgeFlags_.resize(vertexCount_, edgeFlag_);
        input.edgeFlags = {reinterpret_cast<const std::byte*>(edgeFlags_.data()), 1, ComponentType::UnsignedByte, 1};
    }
    return input;
}

void VertexBatch::clear() {
    if (storage_.size() > maxRetainedBatchSlotCount) storage_ = std::vector<glm::vec4>();
    next_ = storage_.data();
    end_ = next_ + storage_.size();
    vertexCount_ = 0;
    varyingCount_ = 0;
    varying_ = 0;
    homogeneous_ = false;
    runs_.clear();
    edgeFlags_.clear();
}

}  // namespace burnish::gl
