#include "hierarchy.h"

#include "formats/survey.h"
#include "models/scene/precision.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>
#include <span>

namespace burnish {
namespace {

constexpr qsizetype maxNodes = 2'000'000;

glm::dmat4 localTransform(const aiNode& node) { return glm::transpose(glm::make_mat4(&node.mTransformation.a1)); }

bool continuesParent(const aiNode* node) { return node && node->mName.C_Str() == continuationName; }

glm::dmat3 chosenTurn(const ModelSource& source) { return source.upAxis == UpAxis::Z ? zUpToYUp : glm::dmat3(1); }

// Breadth first, because a file may nest deeper than the stack allows.
std::vector<const aiNode*> addNodes(Model& model, const aiScene& scene, const Format& format, const ImportJob& job) {
    std::vector<const aiNode*> sources;
    const auto add = [&](const aiNode* source, int parent, const glm::dmat4& turn) {
        Node node{format.name(source->mName), parent, turn * localTransform(*source)};
        while (source->mNumMeshes == 0 && source->mNumChildren == 1 && continuesParent(source->mChildren[0])) {
            source = source->mChildren[0];
            node.transform *= localTransform(*source);
        }
        sources.push_back(source);
        model.nodes << node;
    };
    add(scene.mRootNode, -1, glm::dmat4(chosenTurn(job.source)) * format.toYUp(scene));
    for (int parent = 0; parent < model.nodes.size(); ++parent) {
        for (const aiNode* child : std::span(sources[parent]->mChildren, sources[parent]->mNumChildren)) {
            if (child) add(child, parent, glm::dmat4(1));
        }
        if (model.nodes.size() > maxNodes) job.fail(ImportJob::tr("it has more than %L1 nodes").arg(maxNodes));
    }
    return sources;
}

// Some importers leave a lone root without its meshes.
std::vector<unsigned> meshesOf(const aiNode& node, const aiScene& scene) {
    if (&node != scene.mRootNode || node.mNumMeshes + node.mNumChildren > 0)
        return {node.mMeshes, node.mMeshes + node.mNumMeshes};
    std::vector<unsigned> all(scene.mNumMeshes);
    std::ranges::iota(all, 0);
    return all;
}

// Where a part is in the file's space.
struct Placement {
    glm::dmat4 transform;
    // How far from zero the farthest number lay that Assimp held as a float: among its vertices, and its nodes.
    double vertexReach;
    double nodeReach;
};

// Moves the origin so that the placed parts keep their detail, and tells of what they have lost already.
void placeParts(Model& model, const std::vector<Placement>& placements, ImportJob& job) {
    if (placements.empty()) return;
    const auto centerOf = [&](qsizetype i) {
        return glm::dvec3(placements[i].transform * glm::dvec4(model.parts[i].mesh->bounds.center(), 1));
    };
    double size = 0;
    double reach = 0;
    for (qsizetype i = 0; i < model.parts.size(); ++i) {
        const auto& [transform, vertexReach, nodeReach] = placements[i];
        size = std::max({size, glm::distance(centerOf(i), centerOf(0)),
                         glm::length(glm::dmat3(transform) * glm::dvec3(model.parts[i].mesh->bounds.size()))});
        // A lone part looks the same wherever it is.
        reach = std::max({reach, vertexReach, placements.size() > 1 ? nodeReach : 0});
    }
    constexpr double visibleShare = 1e-3;
    if (const double step = reach * std::numeric_limits<float>::epsilon(); size > 0 && step > visibleShare * size) {
        job.warnings << ImportJob::tr(
                            "The model lies so far from the origin that detail finer than %L1 may be lost. "
                            "Export it nearer the origin, or as OBJ.")
                            .arg(step, 0, 'g', 1);
    }

    const glm::dvec3 origin = isFarFromOrigin(centerOf(0), size) ? centerOf(0) : glm::dvec3(0);
    for (qsizetype i = 0; i < model.parts.size(); ++i)
        model.parts[i].transform = glm::translate(glm::dmat4(1), -origin) * placements[i].transform;
    model.origin = origin + chosenTurn(job.source) * job.origin;
}

}  // namespace

Model placeMeshes(const aiScene& scene, const std::vector<ConvertedMesh>& meshes, const Format& format,
                  ImportJob& job) {
    Model model;
    if (!scene.mRootNode) return model;
    const std::vector<const aiNode*> sources = addNodes(model, scene, format, job);
    std::vector<glm::dmat4> worlds;
    std::vector<double> reaches;
    std::vector<Placement> placements;
    for (int i = 0; i < model.nodes.size(); ++i) {
        const Node& node = model.nodes.at(i);
        worlds.push_back(i == 0 ? node.transform : worlds[node.parent] * node.transform);
        const double moved = glm::length(glm::dvec3(i == 0 ? worlds[i][3] : worlds[i][3] - worlds[node.parent][3]));
        reaches.push_back(std::max(i == 0 ? 0 : reaches[node.parent], continuesParent(sources[i]) ? 0 : moved));
        if (!isFinite(glm::mat4(worlds[i]))) {
            job.warnings << ImportJob::tr("“%1” was left out, because its transform holds values that are not numbers.")
                                .arg(node.name);
            continue;
        }
        for (const unsigned index : meshesOf(*sources[i], scene)) {
            if (index >= meshes.size()) job.fail(ImportJob::tr("a node uses a mesh that does not exist"));
            const aiMesh& source = *scene.mMeshes[index];
            const QString name = node.name.isEmpty() ? format.name(source.mName) : node.name;
            for (const SharedMesh& piece : meshes[index].pieces) {
                model.parts << Part{
                    .name = name, .mesh = piece, .material = format.materialNumber(scene, source), .node = i};
                const glm::dvec3& offset = meshes[index].offset;
                placements.push_back({glm::translate(worlds[i], offset + format.meshOrigin(scene, source)),
                                      glm::length(glm::dmat3(worlds[i]) * offset), reaches[i]});
            }
        }
    }
    placeParts(model, placements, job);
    return model;
}

}  // namespace burnish
