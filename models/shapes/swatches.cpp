#include "models/shapes/swatches.h"

#include "models/shapes/surface.h"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace burnish {
namespace {

SharedMesh makeSwatchMesh(Swatch swatch) {
    Mesh mesh;
    if (swatch == Swatch::Card) {
        addSurface(mesh, [](double u, double v) { return glm::dvec3(2 * u - 1, 2 * v - 1, 0); }, 1, 1);
    } else {
        const Profile meridian = [](double v) {
            const double angle = v * 0.4 * twoPi;
            return glm::dvec2(std::sin(angle), -std::cos(angle));
        };
        addSurface(mesh, revolveProfile(meridian), 48, 20);
    }
    return makeSharedMesh(std::move(mesh));
}

}  // namespace

Model makeSwatchModel(const QList<Material>& materials, Swatch swatch) {
    constexpr float spacing = 2.4F;
    const SharedMesh mesh = makeSwatchMesh(swatch);
    const int columns = static_cast<int>(std::ceil(std::sqrt(materials.size())));
    Model model{.materials = materials};
    for (int i = 0; i < materials.size(); ++i) {
        const glm::vec3 gridPosition(glm::ivec3(i % columns, -(i / columns), 0));
        model.parts << Part{materials[i].name, mesh, glm::translate(glm::mat4(1), spacing * gridPosition), i};
    }
    model.updateBounds();
    return model;
}

}  // namespace burnish
