#include "api/lists/display_list_mesh.h"

#include "api/vertices/draw.h"

#include <algorithm>
#include <cassert>

namespace burnish::gl {
namespace {

using SharedMesh = std::shared_ptr<const StoredMesh>;

// A mesh that shares the vertex data of `original` but has different attributes or flags.
struct MeshVariant : StoredMesh {
    explicit MeshVariant(SharedMesh source) : original(std::move(source)) { mesh = original->mesh; }

    SharedMesh original;
    std::vector<PrimitiveFlags> flags;
};

SharedMesh makeMeshWithoutAttributes(const SharedMesh& original, AttributeSet attributes) {
    if ((original->mesh.attributes & attributes) == 0) return original;
    const auto variant = std::make_shared<MeshVariant>(original);
    variant->mesh.attributes &= ~attributes;
    forEachAttribute(attributes, [&](Attribute attribute) { variant->mesh.streams[attribute] = {}; });
    return variant;
}

SharedMesh makeMeshWithoutBoundaryEdges(const SharedMesh& original) {
    constexpr PrimitiveFlags allEdges = 0b111;
    const auto variant = std::make_shared<MeshVariant>(original);
    variant->flags.assign(original->mesh.primitives.size(), allEdges);
    variant->mesh.flags = variant->flags;
    return variant;
}

}  // namespace

DisplayListMesh::DisplayListMesh(const VertexInput& input, bool colorIndexMode, const VertexArray& otherColors)
    : usesCurrentEdgeFlag_(input.edgeFlags.data == nullptr && usesEdgeFlags(input.runs.front().mode)) {
    assert(std::ranges::all_of(input.runs, [&](const VertexRun& run) {
        return usesEdgeFlags(run.mode) == usesEdgeFlags(input.runs.front().mode);
    }));
    meshByColorMode_[colorIndexMode] = storeMesh(input);
    if (otherColors.data == nullptr) {
        meshByColorMode_[!colorIndexMode] =
            makeMeshWithoutAttributes(meshByColorMode_[colorIndexMode], toAttributeBit(Attribute::Color));
    } else {
        VertexInput other = input;
        other.arrays[Attribute::Color] = otherColors;
        meshByColorMode_[!colorIndexMode] = storeMesh(other);
    }
}

void DisplayListMesh::draw(Context& gl) const {
    const SharedMesh& stored = meshByColorMode_[gl.isColorIndexMode()];
    const AttributeSet overridden = stored->mesh.attributes & gl.state.lighting.tracked;
    if (usesCurrentEdgeFlag_ && !gl.batch.edgeFlag()) {
        drawStoredMesh(gl, makeMeshWithoutBoundaryEdges(makeMeshWithoutAttributes(stored, overridden)));
    } else if (overridden != 0) {
        drawStoredMesh(gl, makeMeshWithoutAttributes(stored, overridden));
    } else {
        drawStoredMesh(gl, stored);
    }
}

}  // namespace burnish::gl
