#include "models/export/layout.h"

#include "models/export/format_limits.h"
#include "models/export/names.h"
#include "models/export/trs.h"
#include "models/scene/precision.h"

#include <glm/ext/matrix_transform.hpp>

#include <cassert>
#include <map>
#include <ranges>

namespace burnish {
namespace {

// The offset of an inward copy, as a fraction of the mesh's diagonal. Many viewers draw both sides of every face, so a
// coincident copy would cause z-fighting.
constexpr float inwardCopyOffset = 2e-4F;

Mesh adaptMeshToMaterial(Mesh mesh, const WrittenMaterial& material) {
    if (!material.usesVertexColors()) mesh.colors = {};
    if (material.needsBakedUvs()) {
        for (glm::vec2& uv : mesh.uvs) uv = material.requested.texture->transform * glm::vec3(uv, 1);
    }
    if (material.faces != Face::Back) return mesh;
    const float shift = inwardCopyOffset * glm::length(mesh.bounds.size());
    assert(mesh.normals.size() == mesh.positions.size());
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) mesh.positions[i] -= shift * mesh.normals[i];
    return flipFaces(std::move(mesh));
}

class LayoutBuilder {
public:
    explicit LayoutBuilder(const ExportPlan& plan) : plan_(plan), model_(plan.model()) {}

    Layout buildHierarchy() {
        for (const WrittenMaterial& material : plan_.materials())
            layout_.varyingAlpha << (hasTranslucentTexture(material.stored) &&
                                     material.stored.alphaMode != AlphaMode::Opaque);
        for (const Node& node : model_.nodes) addNode(node);
        for (qsizetype part = 0; part < model_.parts.size(); ++part) addPart(part);
        sortDepthFirst();
        return std::move(layout_);
    }

private:
    struct TreeNode {
        Layout::ExportNode node;
        QList<int> children;
    };

    // Adds a node, and a child for the remaining rotation if `transform` has shear. Returns the innermost node's index.
    int addTreeNode(const QString& name, int parent, glm::dmat4 transform) {
        const std::optional<glm::dmat4> innerRotation = factorOutShear(transform);
        const int treeNode = static_cast<int>(treeNodes_.size());
        (parent < 0 ? roots_ : treeNodes_[parent].children) << treeNode;
        treeNodes_ << TreeNode{{.name = sanitizeDisplayName(name, {}), .transform = transform}};
        return innerRotation ? addTreeNode(name, treeNode, *innerRotation) : treeNode;
    }

    void addNode(const Node& node) {
        const glm::dmat4 transform = isFinite(node.transform) ? node.transform : glm::dmat4(1);
        const bool root = node.parent < 0;
        worldTransforms_ << (root ? transform : worldTransforms_[node.parent] * transform);
        // An unnamed root with an identity transform is omitted, because it would add a level with each round trip.
        const bool isRedundantRoot = root && node.name.isEmpty() && transform == glm::dmat4(1);
        treeNodeIndices_ << (isRedundantRoot
                                 ? -1
                                 : addTreeNode(node.name, treeNodeIndices_.value(node.parent, -1), transform));
    }

    // The importer may have translated a distant mesh towards its node's origin to preserve float precision. The part
    // then gets a child node with that translation.
    int findOrAddPartNode(const Part& part) {
        const glm::dmat4 partToWorld = glm::translate(glm::dmat4(1), model_.origin) * glm::dmat4(part.transform);
        if (part.node < 0 || treeNodeIndices_[part.node] < 0) return addTreeNode(part.name, -1, partToWorld);
        const int treeNode = treeNodeIndices_[part.node];
        if (treeNodes_[treeNode].node.name.isEmpty())
            treeNodes_[treeNode].node.name = sanitizeDisplayName(part.name, {});
        const glm::dmat4& world = worldTransforms_[part.node];
        const glm::dvec3 translation = partToWorld[3] - world[3];
        const double tolerance = 1e-6 * glm::length(glm::dvec3(part.transform[3])) + 1e-12 * glm::length(model_.origin);
        if (glm::length(translation) <= tolerance || glm::determinant(world) == 0) return treeNode;
        return addTreeNode(part.name, treeNode,
                           glm::translate(glm::dmat4(1), glm::inverse(glm::dmat3(world)) * translation));
    }

    void addPart(qsizetype index) {
        const Part& part = model_.parts[index];
        const MaterialBinding& binding = plan_.getPartBinding(index);
        const int treeNode = findOrAddPartNode(part);
        QList<Layout::MeshInstance>& instances = treeNodes_[treeNode].node.instances;
        instances << makeInstance(part.mesh, binding.front);
        if (binding.back >= 0 && part.mesh->primitive == Primitive::Triangles)
            instances << makeInstance(part.mesh, binding.back);
    }

    Layout::MeshInstance makeInstance(const SharedMesh& mesh, int materialIndex) {
        const WrittenMaterial& material = plan_.materials()[materialIndex];
        const bool inward = material.faces == Face::Back;
        const bool dropsColors = !mesh->colors.empty() && !material.usesVertexColors();
        const auto [entry, added] = meshIndices_.try_emplace(
            {mesh.get(), inward, dropsColors, material.needsBakedUvs() ? materialIndex : -1}, layout_.meshes.size());
        if (added) {
            const bool adapted = inward || dropsColors || material.needsBakedUvs();
            layout_.meshes << (adapted ? makeSharedMesh(adaptMeshToMaterial(*mesh, material)) : mesh);
            translucentMeshes_ << std::ranges::any_of(layout_.meshes.last()->colors,
                                                      [](const Color& color) { return color.a < 1; });
        }
        if (translucentMeshes_[entry->second]) layout_.varyingAlpha[materialIndex] = true;
        return {entry->second, materialIndex};
    }

    void sortDepthFirst() {
        QList<int> stack(roots_.rbegin(), roots_.rend());
        while (!stack.isEmpty()) {
            const TreeNode treeNode = treeNodes_[stack.takeLast()];
            for (const int child : treeNode.children | std::views::reverse) {
                treeNodes_[child].node.parent = static_cast<int>(layout_.nodes.size());
                treeNodes_[child].node.depth = treeNode.node.depth + 1;
                stack << child;
            }
            layout_.nodes << treeNode.node;
        }
    }

    const ExportPlan& plan_;
    const Model& model_;
    Layout layout_;
    QList<TreeNode> treeNodes_;
    QList<int> roots_;
    QList<int> treeNodeIndices_;
    QList<glm::dmat4> worldTransforms_;
    std::map<std::tuple<const Mesh*, bool, bool, int>, int> meshIndices_;
    QList<bool> translucentMeshes_;
};

}  // namespace

std::size_t Layout::countTotalRows() const {
    std::size_t total = 0;
    for (const SharedMesh& mesh : meshes) total += countMeshRows(*mesh);
    return total;
}

Layout buildLayout(const ExportPlan& plan) { return LayoutBuilder(plan).buildHierarchy(); }

std::size_t countMeshRows(const Mesh& mesh) {
    return mesh.positions.size() + mesh.normals.size() + mesh.uvs.size() + mesh.colors.size() + mesh.primitiveCount();
}

}  // namespace burnish
