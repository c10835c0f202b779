#include "models/shapes/shapes.h"

#include "models/shapes/shader_ball.h"
#include "models/shapes/surface.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <mutex>

namespace burnish {
namespace {

// Documents match their edits by these names, so the names of materials and parts are not translated.
Material makeShapeMaterial() {
    return {
        .name = "Surface",
        .front = {.ambient = {0.06F, 0.27F, 0.36F, 1},
                  .diffuse = {0.05F, 0.46F, 0.58F, 1},
                  .specular = {0.75F, 0.8F, 0.8F, 1},
                  .shininess = 70},
        .back = {.ambient = {0.55F, 0.2F, 0.05F, 1},
                 .diffuse = {0.92F, 0.5F, 0.12F, 1},
                 .specular = {0.6F, 0.5F, 0.3F, 1},
                 .shininess = 24},
        .linked = false,
    };
}

void addSurfacePart(Model& model, const QString& name, const Surface& surface, int columns, int rows) {
    Mesh mesh;
    addSurface(mesh, surface, columns, rows);
    model.parts << Part{name, makeSharedMesh(std::move(mesh))};
}

void addSphere(Model& model) {
    const Profile meridian = [](double v) { return glm::dvec2(std::sin(v * twoPi / 2), -std::cos(v * twoPi / 2)); };
    addSurfacePart(model, "Sphere", revolveProfile(meridian), 192, 96);
}

// The faces are subdivided, so that per-vertex lighting shows highlights and spotlights.
void addCube(Model& model) {
    Mesh mesh;
    for (const glm::dvec3 normal : {glm::dvec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::dvec3 up = normal.y == 0 ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, -normal.y);
        const glm::dvec3 right = glm::cross(up, normal);
        addSurface(mesh, [&](double u, double v) { return normal + right * (2 * u - 1) + up * (2 * v - 1); }, 32, 32);
    }
    model.parts << Part{"Cube", makeSharedMesh(std::move(mesh))};
}

void addCylinder(Model& model) {
    addSurfacePart(model, "Cylinder", revolveProfile([](double v) { return glm::dvec2(1, 1.6 * v - 0.8); }), 192, 32);
}

glm::dvec3 evaluateTrefoil(double u) {
    const double angle = u * twoPi;
    const double radius = 2 + std::cos(3 * angle);
    return {radius * std::sin(2 * angle), radius * std::cos(2 * angle), 1.3 * std::sin(3 * angle)};
}

void addTorusKnot(Model& model) {
    const Surface tube = [](double u, double v) {
        const glm::dvec3 tangent = glm::normalize(evaluateTrefoil(u + 1e-3) - evaluateTrefoil(u - 1e-3));
        const glm::dvec3 binormal = glm::normalize(glm::cross(tangent, {0, 0, 1}));
        return evaluateTrefoil(u) +
               0.55 * (binormal * std::cos(v * twoPi) + glm::cross(binormal, tangent) * std::sin(v * twoPi));
    };
    addSurfacePart(model, "Torus knot", tube, 512, 48);
}

void addMoebiusStrip(Model& model) {
    const Surface strip = [](double u, double v) {
        const double angle = u * twoPi;
        const double lateralOffset = 0.8 * (v - 0.5);
        const double radius = 1 + lateralOffset * std::cos(angle / 2);
        return glm::dvec3(radius * std::sin(angle), radius * std::cos(angle), lateralOffset * std::sin(angle / 2));
    };
    addSurfacePart(model, "Möbius strip", strip, 384, 32);
}

struct ShapeDefinition {
    const char* key;
    const char* label;
    void (*addParts)(Model&);
};

constexpr std::array<ShapeDefinition, 6> shapeDefinitions{{
    {"shader-ball", QT_TRANSLATE_NOOP("Shape", "Shader ball"), addShaderBall},
    {"sphere", QT_TRANSLATE_NOOP("Shape", "Sphere"), addSphere},
    {"cube", QT_TRANSLATE_NOOP("Shape", "Cube"), addCube},
    {"cylinder", QT_TRANSLATE_NOOP("Shape", "Open cylinder"), addCylinder},
    {"torus-knot", QT_TRANSLATE_NOOP("Shape", "Torus knot"), addTorusKnot},
    {"moebius-strip", QT_TRANSLATE_NOOP("Shape", "Möbius strip"), addMoebiusStrip},
}};

}  // namespace

QList<Shape> listBuiltInShapes() {
    QList<Shape> shapes;
    for (const ShapeDefinition& definition : shapeDefinitions)
        shapes.append({definition.key, QCoreApplication::translate("Shape", definition.label)});
    return shapes;
}

std::optional<Model> makeShape(const QString& key) {
    const auto* definition = std::ranges::find(shapeDefinitions, key, &ShapeDefinition::key);
    if (definition == shapeDefinitions.end()) return std::nullopt;

    static std::mutex mutex;
    static QHash<QString, Model> cache;
    const std::scoped_lock lock(mutex);
    Model& model = cache[key];
    if (model.parts.isEmpty()) {
        model.source.shape = key;
        model.materials << makeShapeMaterial();
        definition->addParts(model);
        model.updateBounds();
        model.markImported();
    }
    return model;
}

}  // namespace burnish
