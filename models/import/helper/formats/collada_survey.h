#pragma once

#include <assimp/mesh.h>
#include <QByteArray>
#include <QList>
#include <glm/vec3.hpp>

#include <map>
#include <string_view>

namespace burnish {

// Keeps the detail of a Collada file's far meshes and far nodes, as survey.h describes.
class ColladaSurvey {
public:
    explicit ColladaSurvey(std::string_view xml = {});

    // Takes each tag of that same XML in turn, with the text before it. If they must change, it appends what replaces
    // them and returns true.
    bool rewrite(std::string_view text, std::string_view tag, QByteArray& repaired);

    glm::dvec3 originOf(const aiMesh& mesh) const;

private:
    bool splitTransform(std::string_view text, std::string_view tag, QByteArray& repaired);

    QList<glm::dvec3> origins_;
    // Numbers among the origins, by where in the XML a far geometry's tag, or its positions, start.
    std::map<const char*, qsizetype> geometries_;
    std::map<const char*, qsizetype> arrays_;
    QList<int> continuations_;      // How many each open node has been given.
    bool amongTransforms_ = false;  // The open node has had no other child yet.
};

}  // namespace burnish
