#include "preview/override_scenes.h"

namespace burnish {

Scene makeOrientationScene(Scene scene) {
    const Color blue(0.14F, 0.32F, 1, 1);
    const Color red(1, 0.2F, 0.17F, 1);
    scene.model.materials.fill({.front = {.ambient = blue, .diffuse = blue}, .back = {.ambient = red, .diffuse = red}});
    scene.lighting = {.model = {.ambient = {0.35F, 0.35F, 0.35F, 1}}};
    scene.lighting.lights[0] = {.enabled = true, .diffuse = {0.65F, 0.65F, 0.65F, 1}};
    scene.display.colorMode = ColorMode::Rgba;
    return scene;
}

Scene makeMaskScene(Scene scene, const QList<int>& materials, Face side) {
    // Lines and points without normals are drawn in their diffuse colour.
    const Side black{.ambient = {0, 0, 0, 1}, .diffuse = {0, 0, 0, 1}};
    const Side white{.diffuse = Color(1), .emission = Color(1)};
    const QList<Material> original = scene.model.materials;
    scene.model.materials.fill({.front = black, .back = black});
    for (const int index : materials) {
        const bool sidesDiffer = scene.lighting.model.twoSided && !original[index].linked;
        scene.model.materials[index].setSide(sidesDiffer ? side : Face::FrontAndBack, white);
    }
    scene.lighting = {};
    scene.display = {.cutaway = scene.display.cutaway, .background = {glm::vec3(0), glm::vec3(0)}};
    return scene;
}

}  // namespace burnish
