#include "base/huge_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace burnish::gl {

void adviseHugePages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t size) {
#ifdef __linux__
    constexpr std::size_t pageSize = 2 << 20;
    if (std::align(pageSize, pageSize, memory, size) != nullptr) madvise(memory, size - size % pageSize, MADV_HUGEPAGE);
#endif
}

}  // namespace burnish::gl
