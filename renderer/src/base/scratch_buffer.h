#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

namespace burnish::gl {

// A growable array of trivial values. Unlike std::vector, it leaves them uninitialised, and is padded so that a full
// SIMD vector can be read or written past the end.
template <class T>
class ScratchBuffer {
public:
    static constexpr std::size_t paddingCount = 16;

    T* data() const { return values_.get(); }
    std::size_t size() const { return size_; }
    std::size_t capacity() const { return capacity_; }
    std::span<T> span() const { return {data(), size_}; }

    // Reserves capacity for `count` more values and returns the end pointer, at which to write them.
    T* reserveTail(std::size_t count) {
        if (size_ + count + paddingCount > capacity_) [[unlikely]]
            growCapacity(size_ + count + paddingCount);
        return data() + size_;
    }

    void setEnd(const T* end) { size_ = end - data(); }
    void clear() { size_ = 0; }

    void push(T value) {
        *reserveTail(1) = value;
        ++size_;
    }

    void append(std::span<const T> values) { setEnd(std::ranges::copy(values, reserveTail(values.size())).out); }

    // Resizes to `count` uninitialised values, discarding the previous contents.
    T* resizeForOverwrite(std::size_t count) {
        clear();
        setEnd(reserveTail(count) + count);
        return data();
    }

private:
    [[gnu::noinline]] void growCapacity(std::size_t minCapacity) {
        const std::size_t capacity = minCapacity + minCapacity / 2;
        auto newValues = std::make_unique_for_overwrite<T[]>(capacity);  // NOLINT(modernize-avoid-c-arrays)
        std::copy_n(data(), size_, newValues.get());
        values_ = std::move(newValues);
        capacity_ = capacity;
    }

    std::unique_ptr<T[]> values_;  // NOLINT(modernize-avoid-c-arrays): left uninitialised.
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace burnish::gl
