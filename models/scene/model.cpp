#include "models/scene/model.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace burnish {
namespace {

template <class Visit>
void visitTransformedPositions(const QList<Part>& parts, Visit visit) {
    for (const Part& part : parts) {
        const glm::mat4x3 transform(part.transform);
        for (const glm::vec3& position : part.mesh->positions) visit(transform * glm::vec4(position, 1));
    }
}

}  // namespace

bool Part::isMirrored() const { return glm::determinant(glm::dmat3(transform)) < 0; }

void Part::flip() {
    mesh = makeSharedMesh(flipFaces(*mesh));
    flipped = !flipped;
}

glm::mat4 Model::computeUnitSpaceMatrix() const {
    return glm::translate(glm::scale(glm::mat4(1), glm::vec3(1 / radius)), -bounds.center());
}

void Model::updateBounds() {
    Bounds box;
    visitTransformedPositions(parts, [&](const glm::vec3& position) { box.expand(position); });
    double maxSquaredDistance = 0;
    visitTransformedPositions(parts, [&, center = box.center()](const glm::vec3& position) {
        const glm::dvec3 offset = position - center;
        maxSquaredDistance = std::max(maxSquaredDistance, glm::dot(offset, offset));
    });
    bounds = box;
    radius = maxSquaredDistance > 0 ? static_cast<float>(std::sqrt(maxSquaredDistance)) : 1;
}

void Model::markImported() {
    for (Material& material : materials) {
        material.imported = nullptr;
        material.imported = std::make_shared<const Material>(material);
    }
}

}  // namespace burnish
