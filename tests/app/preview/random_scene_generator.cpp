#include "random_scene_generator.h"

#include "models/palette/fit.h"
#include "models/shapes/shapes.h"

#include <glm/ext/matrix_transform.hpp>

namespace burnish::test {

Scene RandomSceneGenerator::generateScene(ColorMode mode, Shading shading) {
    Scene scene{.model = generateModel()};
    scene.lighting.model = {generateColor(0.4F), rng_.isOneIn(2), !rng_.isOneIn(3), rng_.isOneIn(2)};
    for (Light& sceneLight : scene.lighting.lights) sceneLight = generateLight();
    scene.camera = {.yaw = rng_.pickFloat(-180, 180),
                    .pitch = rng_.pickFloat(-80, 80),
                    .distance = rng_.pickFloat(1.5F, 4),
                    .projection = Projection(generateInt(2))};
    scene.display = {.colorMode = mode, .shading = shading, .cutaway = {.enabled = rng_.isOneIn(3)}};
    scene.palette.dither = rng_.isOneIn(2);
    return resolvePalette(scene);
}

Model RandomSceneGenerator::generateModel() {
    const QList<Shape> shapes = listBuiltInShapes();
    Model result = *makeShape(shapes[generateInt(int(shapes.size()))].key);
    if (rng_.isOneIn(2)) {
        result.parts.clear();
        for (const Primitive primitive : {Primitive::Triangles, Primitive::Lines, Primitive::Points}) {
            // Non-uniform scale, mirrored with probability 1/3.
            const float sign = rng_.isOneIn(3) ? -1 : 1;
            const glm::vec3 scale = sign * generateVec3(0.6F, 1.4F);
            result.parts.append(
                {.mesh = makeSharedMesh(generateMesh(primitive)), .transform = glm::scale(glm::mat4(1), scale)});
        }
        result.updateBounds();
    }
    for (Material& modelMaterial : result.materials) modelMaterial = generateMaterial();
    return result;
}

Mesh RandomSceneGenerator::generateMesh(Primitive primitive) {
    Mesh mesh{.primitive = primitive};
    const bool hasNormals = primitive == Primitive::Triangles || rng_.isOneIn(2);
    const bool hasColors = rng_.isOneIn(2);
    for (std::uint32_t vertex = 0; vertex < (primitive == Primitive::Points ? 120U : 36U); ++vertex) {
        mesh.positions.push_back(generateVec3(-1, 1));
        mesh.uvs.emplace_back(generateVec3(0, 1));
        if (hasNormals) mesh.normals.push_back(glm::normalize(generateVec3(-1, 1) + glm::vec3(0, 0, 1.1F)));
        if (hasColors) mesh.colors.push_back(generateColor(1));
        mesh.indices.push_back(vertex);
    }
    return mesh;
}

Side RandomSceneGenerator::generateSide() {
    return {generateColor(0.6F), generateColor(1), generateColor(1), generateColor(rng_.isOneIn(3) ? 0.5F : 0),
            rng_.isOneIn(8) ? 0 : rng_.pickFloat(1, 40)};
}

Material RandomSceneGenerator::generateMaterial() {
    using enum ColorMaterialMode;
    constexpr std::array modes{Ambient, Diffuse, Specular, Emission, AmbientAndDiffuse};
    constexpr std::array faces{Face::Front, Face::Back, Face::FrontAndBack};
    Material result{.name = "paint", .front = generateSide(), .back = generateSide(), .linked = false};
    result.colorMaterial = {rng_.isOneIn(2), faces.at(generateInt(3)), modes.at(generateInt(5)),
                            ColorSource(generateInt(2)), generateColor(1)};
    if (rng_.isOneIn(3)) result.texture = generateTexture();
    return result;
}

Texture RandomSceneGenerator::generateTexture() {
    QImage pixels(4, 4, QImage::Format_RGBA8888);
    for (int texel = 0; texel < 16; ++texel)
        pixels.setPixel(texel % 4, texel / 4, 0xff000000U | unsigned(generateInt(0x1000000)));
    return {.image = std::make_shared<TextureImage>(TextureImage{pixels})};
}

Light RandomSceneGenerator::generateLight() {
    Light result{rng_.isOneIn(3),     LightAnchor(generateInt(2)), generateColor(0.2F),
                 generateColor(1.1F), generateColor(1.1F),         {generateVec3(-3, 3), rng_.isOneIn(3) ? 0 : 1}};
    if (rng_.isOneIn(2)) {
        const glm::vec3 modelCenter(0, 0, result.anchor == LightAnchor::Camera ? -3 : 0);
        result.spotDirection = modelCenter - glm::vec3(result.position) + generateVec3(-0.5F, 0.5F);
        result.spotCutoff = rng_.pickFloat(10, 90);
        result.spotExponent = rng_.pickFloat(0, 12);
    }
    result.constantAttenuation = rng_.pickFloat(0.5F, 1.2F);
    result.linearAttenuation = rng_.pickFloat(0, 0.2F);
    result.quadraticAttenuation = rng_.pickFloat(0, 0.05F);
    return result;
}

}  // namespace burnish::test
