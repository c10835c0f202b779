#include "face_list.h"

#include "models/geometry/parallel.h"

#include <atomic>
#include <optional>

namespace burnish {
namespace {

// Most large meshes hold nothing but triangles, which all cores can copy.
std::optional<FaceList> onlyTriangles(std::span<const aiFace> faces) {
    if (faces.empty() || faces.front().mNumIndices != 3) return std::nullopt;
    FaceList list{std::vector<std::uint32_t>(3 * faces.size()), {{3, faces.size()}}};
    std::atomic<bool> plain = true;
    forEachIndex(faces.size(), [&](std::size_t i) {
        if (faces[i].mNumIndices == 3) {
            for (int k = 0; k < 3; ++k) list.corners[3 * i + k] = faces[i].mIndices[k];
        } else if (plain) {
            plain = false;
        }
    });
    return plain ? std::optional(std::move(list)) : std::nullopt;
}

}  // namespace

FaceList facesOf(const aiMesh& mesh) {
    const std::span<const aiFace> faces(mesh.mFaces, mesh.mNumFaces);
    if (auto triangles = onlyTriangles(faces)) return std::move(*triangles);
    FaceList list;
    for (const aiFace& face : faces) {
        list.corners.insert(list.corners.end(), face.mIndices, face.mIndices + face.mNumIndices);
        list.addFace(face.mNumIndices);
    }
    return list;
}

}  // namespace burnish
