#pragma once

#include "models/scene/scene.h"

#include <vector>

namespace burnish {

// Sorts the primitives of translucent parts back to front.
class DepthOrder {
public:
    // A range of indices() whose primitives belong to one part.
    struct Run {
        int part;
        std::size_t first;
        std::size_t count;
    };

    // Does nothing if the parts and the camera are unchanged since the last call.
    void sortPrimitives(const Scene& scene, const std::vector<int>& translucentParts);

    const std::vector<Run>& runs() const { return runs_; }
    const std::vector<std::uint32_t>& indices() const { return indices_; }

private:
    QList<Part> parts_;
    std::vector<int> sortedParts_;
    Camera camera_;
    std::vector<Run> runs_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace burnish
