// The accumulation buffer (section 4.2.4 of the specification).
#pragma once

#include "base/rect.h"

#include <glm/vec4.hpp>

#include <span>
#include <vector>

namespace burnish::gl {

struct Context;

// The bit depth that glGet reports. Components are floats, which have at least this precision in [-1, 1].
inline constexpr int accumulationBits = 16;

// Storage is allocated on first use.
class AccumulationBuffer {
public:
    // Preserves the contents if the size is unchanged, and zeroes them otherwise.
    void resize(int width, int height);

    std::span<glm::vec4> getRow(const Rect& area, int y) {
        return std::span(pixels_).subspan(std::size_t(y) * width_ + area.left, area.width());
    }

private:
    int width_ = 0;
    std::vector<glm::vec4> pixels_;
};

// Implements GL_ACCUM_BUFFER_BIT of glClear.
void clearAccumulation(Context& gl);

}  // namespace burnish::gl
