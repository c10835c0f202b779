#include "teaching/diagnostics/scene_samples.h"

#include "preview/renderer.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace burnish {
namespace {

constexpr QSize maxSampleImageSize(256, 256);
// A fraction of all samples. Smaller areas are isolated faces or surfaces visible through gaps.
constexpr double minSignificantFraction = 0.004;
constexpr Color opaqueBlack(0, 0, 0, 1);

Scene simplifyForSampling(Scene scene) {
    for (Material& material : scene.model.materials) {
        material.texture.reset();
        material.front.diffuse.a = material.back.diffuse.a = material.colorMaterial.color.a = 1;
    }
    // Unlit lines and points are moved out of view, because removing them would evict their meshes from the cache.
    const glm::mat4 offscreen = glm::translate(glm::mat4(1), glm::vec3(1e6F * scene.model.radius));
    for (Part& part : scene.model.parts) {
        if (part.mesh->normals.empty()) part.transform = offscreen * part.transform;
    }
    scene.display = {
        .shading = scene.display.shading, .cutaway = scene.display.cutaway, .background = {glm::vec3(0), glm::vec3(0)}};
    return scene;
}

Side makeIdSide(unsigned id) {
    return {.ambient = opaqueBlack, .emission = Color(qRed(id), qGreen(id), qBlue(id), 255) / 255.0F};
}

// Encodes part i as the 24-bit colour 2 i + 2 on front faces, and 2 i + 3 on back faces.
Scene makePartIdScene(Scene scene) {
    scene.model.materials.clear();
    for (Part& part : scene.model.parts) {
        part.material = int(scene.model.materials.size());
        const unsigned id = 2 * part.material + 2;
        scene.model.materials.append({.front = makeIdSide(id), .back = makeIdSide(id + 1)});
    }
    scene.lighting = {};
    return scene;
}

void removeAmbientLight(Lighting& lighting) {
    lighting.model.ambient = opaqueBlack;
    for (Light& light : lighting.lights) light.ambient = opaqueBlack;
}

}  // namespace

SceneSamples::SceneSamples(Scene scene, QSize imageSize, Renderer& renderer)
    : scene_(std::move(scene)),
      size_(imageSize.scaled(maxSampleImageSize, Qt::KeepAspectRatio).expandedTo({1, 1})),
      renderer_(renderer) {
    const QImage idImage = renderVariant(makePartIdScene(scene_));
    const QList<Part>& parts = scene_.model.parts;
    for (int y = 0; y < size_.height(); ++y) {
        for (int x = 0; x < size_.width(); ++x) {
            const unsigned id = idImage.pixel(x, y) & RGB_MASK;
            const int part = int(id / 2) - 1;
            if (part < 0 || part >= parts.size()) continue;
            const Face face = id % 2 == 0 ? Face::Front : Face::Back;
            sides_[{parts[part].material, scene_.lighting.model.twoSided ? face : Face::Front}].push_back(
                int(samples_.size()));
            samples_.push_back({{x, y}, part, face});
        }
    }
    std::erase_if(sides_, [this](const auto& side) { return !isSignificant(side.second.size()); });
}

bool SceneSamples::isSignificant(std::size_t sampleCount) const {
    return sampleCount >= 4 && double(sampleCount) >= minSignificantFraction * double(samples_.size());
}

QImage SceneSamples::renderVariant(const Scene& variant) const {
    return renderer_.drawTile(simplifyForSampling(variant), {size_, QRect({}, size_)});
}

SceneSamples::Levels SceneSamples::measureLevels(const Scene& variant) const {
    const QImage image = renderVariant(variant);
    Levels levels;
    levels.reserve(samples_.size());
    for (const Sample& sample : samples_) {
        const QRgb pixel = image.pixel(sample.pixel);
        levels.push_back(getMaxComponent({qRed(pixel), qGreen(pixel), qBlue(pixel)}) / 255);
    }
    return levels;
}

glm::vec3 SceneSamples::probeEyePosition(const Sample& sample) const {
    const std::optional<Hit> hit = renderer_.probePixel(simplifyForSampling(scene_), size_, sample.pixel).hit;
    return hit ? glm::make_vec3(hit->probe.atPixel.position) : glm::vec3(0, 0, -scene_.camera.distance);
}

SceneSamples::Levels selectLevels(const SceneSamples::Levels& levels, std::span<const int> samples) {
    SceneSamples::Levels selected(samples.size());
    std::ranges::transform(samples, selected.begin(), [&](int sample) { return levels[sample]; });
    return selected;
}

float computeFractionAbove(const SceneSamples::Levels& levels, float threshold) {
    const auto count = std::ranges::count_if(levels, [=](float value) { return value > threshold; });
    return levels.empty() ? 0 : float(count) / float(levels.size());
}

Scene makeIncidentLightScene(Scene scene) {
    const Side white{.ambient = opaqueBlack, .diffuse = Color(1)};
    scene.model.materials.fill({.front = white, .back = white});
    removeAmbientLight(scene.lighting);
    scene.display.shading = Shading::PerPixel;
    return scene;
}

Scene makeSpecularOnlyScene(Scene scene) {
    const bool indexed = scene.display.colorMode == ColorMode::Index;
    for (Material& material : scene.model.materials) {
        ColorMaterial& tracking = material.colorMaterial;
        tracking.enabled = tracking.enabled && tracking.mode == ColorMaterialMode::Specular && !indexed;
        for (Side* side : {&material.front, &material.back}) {
            side->ambient = side->diffuse = side->emission = opaqueBlack;
            // The highlights of an automatic palette match those of RGBA mode.
            if (indexed && !scene.palette.automatic)
                side->specular = side->colorIndexes.z > side->colorIndexes.x ? Color(1) : opaqueBlack;
        }
    }
    return scene;
}

}  // namespace burnish
