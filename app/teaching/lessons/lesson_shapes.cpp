#include "teaching/lessons/lesson_shapes.h"

#include "models/shapes/shapes.h"
#include "models/shapes/surface.h"

#include <cmath>

namespace burnish {

QStringList listLessonShapeKeys() {
    QStringList keys;
    for (const Shape& shape : listBuiltInShapes()) keys << shape.key;
    return keys << "wall" << "coarse-sphere";
}

Model makeLessonShape(const QString& key) {
    if (std::optional<Model> model = makeShape(key)) return *model;
    Mesh mesh;
    if (key == "wall") {
        addSurface(mesh, [](double u, double v) { return glm::dvec3(1.6 * u - 0.8, 1.2 * v - 0.6, 0); }, 64, 48);
    } else {
        const Profile meridian = [](double v) { return glm::dvec2(std::sin(v * twoPi / 2), -std::cos(v * twoPi / 2)); };
        addSurface(mesh, revolveProfile(meridian), 11, 8);
    }
    Model model{.parts = {{key, makeSharedMesh(std::move(mesh))}}, .materials = {{.name = "Surface"}}};
    model.updateBounds();
    return model;
}

}  // namespace burnish
