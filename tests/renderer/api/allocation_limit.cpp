#include "allocation_limit.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <new>

namespace burnish::test {
namespace {

constexpr long unlimitedAllocations = std::numeric_limits<long>::max();
constinit std::atomic<long> remainingAllocations = unlimitedAllocations;

void* allocateIfAllowed(std::size_t size, std::size_t alignment) {
    void* memory = nullptr;
    const bool allowed = remainingAllocations.fetch_sub(1, std::memory_order_relaxed) > 0;
    if (!allowed || posix_memalign(&memory, std::max(alignment, alignof(std::max_align_t)), size) != 0)
        throw std::bad_alloc();
    return memory;
}

}  // namespace

AllocationLimit::AllocationLimit(int allocationCount) { remainingAllocations = allocationCount; }
AllocationLimit::~AllocationLimit() { remainingAllocations = unlimitedAllocations; }
bool AllocationLimit::isExceeded() const { return remainingAllocations < 0; }

}  // namespace burnish::test

// The array and nothrow overloads call these operators.
[[gnu::noinline]] void* operator new(std::size_t size) { return burnish::test::allocateIfAllowed(size, 1); }
[[gnu::noinline]] void* operator new(std::size_t size, std::align_val_t alignment) {
    return burnish::test::allocateIfAllowed(size, std::size_t(alignment));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }
