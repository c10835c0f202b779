#pragma once

#include "../face_list.h"
#include "ply_data.h"

namespace burnish {

// A PLY's faces, strips and edges, with their own colours and texture coordinates.
class PlyFaces {
public:
    static bool describedBy(const PlyElement& element);
    void read(const PlyElement& element, PlyData& data);

    // Where the faces have attributes, this first gives each corner a vertex of its own in the mesh.
    FaceList takeFor(aiMesh& mesh);

private:
    void readCorners(PlyType type, std::size_t count, PlyData& data);
    void readStrip(PlyType type, std::size_t count, PlyData& data);
    void unshareVertices(aiMesh& mesh);

    FaceList faces_;
    std::vector<float> uvs_;
    std::vector<glm::vec4> colors_;  // By corner.
};

}  // namespace burnish
