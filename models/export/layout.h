// The meshes and node hierarchy of an ExportPlan, in the form that the model formats write.
#pragma once

#include "models/export/plan.h"

namespace burnish {

struct Layout {
    struct MeshInstance {
        int mesh;
        int material;  // An index into ExportPlan::materials().

        auto operator<=>(const MeshInstance&) const = default;
    };

    struct ExportNode {
        QString name;
        int parent = -1;
        int depth = 0;
        glm::dmat4 transform{1};  // Relative to the parent, and without shear.
        QList<MeshInstance> instances;
    };

    QList<SharedMesh> meshes;  // Shared by instances. Unused vertex colours are removed.
    QList<ExportNode> nodes;   // In depth-first order.

    // For each written material, whether its texture or a mesh's vertex colours have an alpha below 1.
    QList<bool> varyingAlpha;

    // Returns the number of rows needed to write each mesh once, for Output::setExpectedRowCount().
    std::size_t countTotalRows() const;

    // Traverses the nodes depth first, and calls open(index) on entry and close(index) on exit. The traversal is
    // iterative, because a hierarchy may be very deep.
    template <class Open, class Close>
    void traverseNodes(Open open, Close close) const {
        for (int i = 0; i < nodes.size(); ++i) {
            open(i);
            const int nextParent = i + 1 < nodes.size() ? nodes[i + 1].parent : -1;
            for (int ancestor = i; ancestor != nextParent; ancestor = nodes[ancestor].parent) close(ancestor);
        }
    }
};

Layout buildLayout(const ExportPlan& plan);

// Counts one row per attribute of each vertex, and one per primitive.
std::size_t countMeshRows(const Mesh& mesh);

}  // namespace burnish
