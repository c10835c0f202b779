#pragma once

#include "models/scene/model.h"

#include <burnish/gl.h>

#include <span>
#include <unordered_map>

namespace burnish {

// Compiling a mesh into a display list takes longer than drawing it once, but speeds up every later frame.
enum class Reuse { ManyImages, OneImage };

// Draws the primitives in `indices` from the vertex arrays of `mesh`.
void drawElements(const Mesh& mesh, bool vertexColors, std::span<const std::uint32_t> indices);

// Caches each mesh's display lists and translucency between frames. Requires a current GL context.
class MeshCache {
public:
    explicit MeshCache(Reuse reuse) : reuse_(reuse) {}

    void drawMesh(const SharedMesh& mesh, bool vertexColors);
    bool hasTranslucentColors(const SharedMesh& mesh);
    // Evicts the meshes that `parts` do not use.
    void evictUnused(const QList<Part>& parts);

private:
    struct Entry {
        std::array<GLuint, 2> lists{};  // Display lists without [0] and with [1] vertex colours.
        std::optional<bool> translucentColors;
    };

    Reuse reuse_;
    QList<Part> parts_;
    std::unordered_map<SharedMesh, Entry> entries_;
};

}  // namespace burnish
