#pragma once

#include "../face_list.h"
#include "../job.h"

namespace burnish {

// What an OBJ file says. Assimp misreads too much of the format, and takes most of the time of an import to do so.
struct ObjContent {
    // Places in the lists below, which may be too short for them.
    struct Vertex {
        static constexpr std::uint32_t absent = ~0U;

        std::uint32_t position = absent;
        std::uint32_t uv = absent;
        std::uint32_t normal = absent;

        bool operator==(const Vertex&) const = default;
    };

    // All the faces, lines or points that have one name and one material.
    struct Group {
        QString object;
        QString name;
        QByteArray material;  // In the file's own encoding, whatever that is.
        std::vector<Vertex> vertices;
        FaceList faces;
    };

    std::vector<glm::vec3> positions;  // Less the job's origin.
    std::vector<glm::vec3> colors;     // None, or one for each position.
    std::vector<glm::vec3> uvs;
    std::vector<glm::vec3> normals;
    std::vector<Group> groups;
    QStringList libraries;  // What followed each `mtllib`.
};

ObjContent parseObj(const QByteArray& content, ImportJob& job);

}  // namespace burnish
