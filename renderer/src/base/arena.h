#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace burnish::gl {

// Bump allocator whose allocations are all released by reset(). Unlike std::pmr::monotonic_buffer_resource, it reuses
// its blocks, so a frame causes no page faults.
class Arena {
public:
    explicit Arena(std::size_t minBlockSize = 0) : minBlockSize_(minBlockSize) {}

    // Returns `count` uninitialised elements.
    template <class T>
        requires std::is_trivially_destructible_v<T>
    std::span<T> allocate(std::size_t count) {
        return {static_cast<T*>(allocateBytes(count * sizeof(T))), count};
    }

    template <class T>
    T& storeCopy(const T& value) {
        return *std::construct_at(allocate<T>(1).data(), value);
    }

    std::size_t bytesInUse() const { return bytesInUse_; }

    // Frees the blocks that were not used since the last reset, and marks the others for reuse.
    void reset();

private:
    struct Block {
        std::unique_ptr<std::byte[]> bytes;  // NOLINT(modernize-avoid-c-arrays): left uninitialised.
        std::size_t size = 0;
    };

    void* allocateBytes(std::size_t size);
    void acquireBlock(std::size_t size);

    std::size_t minBlockSize_;
    std::vector<Block> blocks_;
    std::size_t usedBlockCount_ = 0;
    std::span<std::byte> freeBytes_;
    std::size_t bytesInUse_ = 0;
};

}  // namespace burnish::gl
