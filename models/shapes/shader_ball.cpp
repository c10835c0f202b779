#include "models/shapes/shader_ball.h"

#include "models/shapes/surface.h"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace burnish {
namespace {

// Angles from the axis of the opening, in radians.
constexpr double openingAngle = 0.70;
constexpr double grooveAngle = 0.86;

// The opening faces to the right of the default camera, away from the key light's highlight.
glm::mat4 makeOpeningTransform() {
    return glm::rotate(glm::rotate(glm::mat4(1), glm::radians(66.0F), {0, 1, 0}), glm::radians(78.0F), {1, 0, 0});
}

glm::dvec2 evaluateUnitCircle(double angleFromTop) { return {std::sin(angleFromTop), std::cos(angleFromTop)}; }

// The shell has no thickness, so that its inside consists of back faces.
Mesh makeShellMesh() {
    const Profile profile = [](double v) {
        // The rows are denser near the opening, to resolve the groove.
        const double fromOpening = (1 - v) * (0.35 + 0.65 * (1 - v));
        const double angle = glm::mix(openingAngle, twoPi / 2, fromOpening);
        const double fromGroove = (angle - grooveAngle) / 0.035;
        return evaluateUnitCircle(angle) * (1 - 0.022 * std::exp(-fromGroove * fromGroove));
    };
    Mesh mesh;
    addSurface(mesh, revolveProfile(profile), 192, 128);
    return mesh;
}

Mesh makeRimMesh() {
    const Profile profile = [](double v) {
        return evaluateUnitCircle(openingAngle) + 0.038 * evaluateUnitCircle(-v * twoPi);
    };
    Mesh mesh;
    addSurface(mesh, revolveProfile(profile), 192, 24);
    return mesh;
}

Mesh makeBaseMesh() {
    const std::vector<glm::dvec2> outline{{0, -1.26},    {0.86, -1.26}, {0.86, -1.14}, {0.66, -1.10},
                                          {0.46, -1.02}, {0.57, -0.86}, {0.50, -0.87}};
    Mesh mesh;
    addSurface(mesh, revolveProfile(makeRoundedPolyline(outline, 0.045)), 128, 55);
    return mesh;
}

Material makeLinkedMaterial(const QString& name, const Side& side) {
    return {.name = name, .front = side, .back = side};
}

}  // namespace

void addShaderBall(Model& model) {
    model.materials << makeLinkedMaterial("Rim", {.ambient = {0.35F, 0.35F, 0.37F, 1},
                                                  .diffuse = {0.55F, 0.55F, 0.57F, 1},
                                                  .specular = {0.8F, 0.8F, 0.8F, 1},
                                                  .shininess = 28})
                    << makeLinkedMaterial("Base", {.ambient = {0.16F, 0.165F, 0.18F, 1},
                                                   .diffuse = {0.2F, 0.21F, 0.235F, 1},
                                                   .specular = {0.3F, 0.3F, 0.32F, 1},
                                                   .shininess = 22});
    model.parts << Part{"Shell", makeSharedMesh(makeShellMesh()), makeOpeningTransform(), 0}
                << Part{"Rim", makeSharedMesh(makeRimMesh()), makeOpeningTransform(), 1}
                << Part{"Base", makeSharedMesh(makeBaseMesh()), glm::mat4(1), 2};
}

}  // namespace burnish
