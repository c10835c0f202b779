#pragma once

#include "models/scene/material.h"
#include "models/scene/mesh.h"

#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QStringList>
#include <glm/mat4x4.hpp>

namespace burnish {

inline constexpr float defaultCreaseAngle = 45;

enum class UpAxis { Y, Z };

// The parameters needed to import or generate a model again.
struct ModelSource {
    QString path;                            // Absolute. Empty for a built-in shape.
    QString shape;                           // A built-in shape's key.
    float creaseAngle = defaultCreaseAngle;  // The maximum angle, in degrees, at which generated normals are smooth.
    QStringList searchDirectories;           // User-chosen directories to search for missing files.
    UpAxis upAxis = UpAxis::Y;               // Applied after the file's own up axis, if it declares one.

    bool operator==(const ModelSource&) const = default;
};

// The file's hierarchy, kept for export. A parent comes before its children.
struct Node {
    QString name;
    int parent = -1;
    glm::dmat4 transform{1};  // Relative to the parent, in the file's coordinates.

    bool operator==(const Node&) const = default;
};

// A mesh instance with a transform and a material. Instances share their mesh.
struct Part {
    QString name;
    SharedMesh mesh;
    glm::mat4 transform{1};  // From mesh space to model space, with all node transforms applied.
    int material = 0;
    int node = -1;
    bool flipped = false;  // Toggled by flip(). The mesh is already flipped, so drawing ignores this.

    // Whether `transform` has a negative determinant, which makes the winding of front faces clockwise.
    bool isMirrored() const;
    // Swaps the front and back faces.
    void flip();

    bool operator==(const Part&) const = default;
};

// Why a document's model file could not be imported.
struct ImportFailure {
    QString cause;
    QString candidatePath;  // A nearby file with the same name, to offer to the user. May be empty.

    bool operator==(const ImportFailure&) const = default;
};

// Model space has the file's units, with Y up. Unit space has the model centred, with radius 1.
struct Model {
    ModelSource source;
    QList<Part> parts;
    QList<Material> materials;
    QList<Node> nodes;
    glm::dvec3 origin{0};  // The model space origin in file coordinates, which may be too large for floats.
    Bounds bounds;         // In model space.
    float radius = 1;      // The radius of the bounding sphere around the centre of `bounds`.

    QStringList files;         // The model file, and the material libraries, buffers and maps that it refers to.
    QStringList missingFiles;  // The referenced files that were not found, as the model names them.
    // Edits by material name, for materials that the files currently lack. A value may equal the placeholder value that
    // is used until the files provide one.
    QHash<QString, QJsonObject> pendingEdits;
    QStringList absentFlippedParts;  // The names of flipped parts that the file currently lacks.
    QStringList expectedFiles;       // Absolute paths at which a texture or side file was looked up without success.
    // If set, there are no parts, the materials are the edited ones, and `files` is the path that failed.
    std::optional<ImportFailure> importFailure;

    glm::mat4 computeUnitSpaceMatrix() const;
    // Computes `bounds` and `radius` from the parts.
    void updateBounds();
    // Stores a copy of each material's current state in its `imported` member.
    void markImported();

    bool operator==(const Model&) const = default;
};

}  // namespace burnish
