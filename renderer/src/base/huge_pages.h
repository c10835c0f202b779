#pragma once

#include <cstddef>

namespace burnish::gl {

// Advises the kernel to back the `size` bytes at `memory`, not yet accessed, with huge pages where supported. Otherwise
// page faults dominate the time to fill a large image.
void adviseHugePages(void* memory, std::size_t size);

}  // namespace burnish::gl
