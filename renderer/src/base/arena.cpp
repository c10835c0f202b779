#include "base/arena.h"

#include "base/huge_pages.h"

#include <algorithm>

namespace burnish::gl {

void Arena::reset() {
    blocks_.resize(usedBlockCount_);
    usedBlockCount_ = 0;
    freeBytes_ = {};
    bytesInUse_ = 0;
}

void* Arena::allocateBytes(std::size_t size) {
    constexpr std::size_t alignment = alignof(std::max_align_t);
    size = (size + alignment - 1) / alignment * alignment;
    // The block size grows with bytesInUse_, so that most of a large arena is backed by huge pages.
    if (size > freeBytes_.size())
        acquireBlock(std::max(size, std::clamp(4 * bytesInUse_, minBlockSize_, 16 * minBlockSize_)));
    std::byte* bytes = freeBytes_.data();
    freeBytes_ = freeBytes_.subspan(size);
    bytesInUse_ += size;
    return bytes;
}

void Arena::acquireBlock(std::size_t size) {
    if (usedBlockCount_ == blocks_.size()) blocks_.emplace_back();
    Block& block = blocks_[usedBlockCount_];
    if (block.size < size || block.size > 2 * size) {
        block = {};
        block = {std::make_unique_for_overwrite<std::byte[]>(size), size};  // NOLINT(modernize-avoid-c-arrays)
        adviseHugePages(block.bytes.get(), size);
    }
    ++usedBlockCount_;
    freeBytes_ = {block.bytes.get(), block.size};
}

}  // namespace burnish::gl
