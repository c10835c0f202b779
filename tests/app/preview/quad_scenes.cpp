#include "quad_scenes.h"

#include <glm/trigonometric.hpp>

namespace burnish::test {

Mesh makeQuad(float z) {
    return {.positions = {{-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z}},
            .normals = std::vector(4, glm::vec3(0, 0, 1)),
            .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

Side makeEmissiveSide(const Color& color) { return {.ambient = {0, 0, 0, 1}, .diffuse = color, .emission = color}; }

Material makeEmissiveMaterial(const Color& color) {
    return {.front = makeEmissiveSide(color), .back = makeEmissiveSide(color)};
}

Scene makeTestScene(const QList<Mesh>& meshes, const QList<Material>& materials) {
    Scene scene{.model = {.materials = materials}, .display = {.background = {glm::vec3(0), glm::vec3(0)}}};
    for (int i = 0; i < meshes.size(); ++i)
        scene.model.parts.append({.mesh = makeSharedMesh(meshes[i]), .material = i});
    scene.model.updateBounds();
    scene.camera = {.yaw = 0, .pitch = 0, .projection = Projection::Orthographic};
    scene.camera.distance = 2 / scene.model.radius / std::tan(glm::radians(scene.camera.fieldOfView / 2));
    return scene;
}

float computeMaxChannelError(const glm::vec3& a, const glm::vec3& b) {
    const glm::vec3 error = glm::abs(a - b);
    return std::max({error.r, error.g, error.b});
}

bool isNearColor(QRgb pixel, const glm::vec3& color) {
    return computeMaxChannelError({qRed(pixel), qGreen(pixel), qBlue(pixel)}, color * 255.0F) <= 2;
}

double computeMeanImageError(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                sum += std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y)));
        }
    }
    return sum / (3.0 * a.width() * a.height());
}

}  // namespace burnish::test
