#pragma once

#include <assimp/mesh.h>

#include <cstdint>
#include <span>
#include <vector>

namespace burnish {

// A mesh's points, lines and polygons, without the allocation that Assimp spends on each.
struct FaceList {
    // Neighbouring faces with the same number of corners.
    struct Run {
        std::size_t size;
        std::size_t count;
    };

    std::vector<std::uint32_t> corners;
    std::vector<Run> runs;

    // Says that the next so many corners are a face.
    void addFace(std::size_t size) {
        if (runs.empty() || runs.back().size != size) runs.push_back({size, 0});
        ++runs.back().count;
    }

    // Calls visit(corners) for each face in turn.
    template <class Visit>
    void forEachFace(Visit visit) {
        std::span rest(corners);
        for (const Run& run : runs) {
            for (std::size_t i = 0; i < run.count; ++i, rest = rest.subspan(run.size)) visit(rest.first(run.size));
        }
    }
};

FaceList facesOf(const aiMesh& mesh);

}  // namespace burnish
