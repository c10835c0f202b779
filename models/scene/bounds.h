#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <limits>

namespace burnish {

// An axis-aligned bounding box, initially empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool isEmpty() const { return min.x > max.x; }
    glm::vec3 center() const { return min * 0.5F + max * 0.5F; }
    glm::vec3 size() const { return max - min; }

    void expand(const glm::vec3& point) { expand({point, point}); }
    void expand(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    bool operator==(const Bounds&) const = default;
};

}  // namespace burnish
