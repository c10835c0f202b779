#include "models/palette/tones.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace burnish {
namespace {

// The combined contribution of all lights at the centre of the model.
struct Illumination {
    glm::vec3 ambient{0};
    glm::vec3 diffuseTint{0};  // The colour of a unit of intensity.
    glm::vec3 specularTint{0};
    float maxDiffuseSum = 1;
    std::vector<LightContribution> contributions;
};

glm::vec3 computeTint(const glm::vec3& color) {
    return computeIntensity(color) > 0 ? color / computeIntensity(color) : glm::vec3(0);
}

Illumination computeIllumination(const Scene& scene) {
    Illumination total{.ambient = scene.lighting.model.ambient};
    // The vector sum of every subset of the lights. The longest is the maximum diffuse light for any normal.
    std::vector<glm::vec3> sums{glm::vec3(0)};
    // Use the default camera, so that the palette does not change while the user orbits the model.
    const glm::mat4 eyeToUnit = glm::inverse(Camera().computeViewMatrix());
    for (const Light& light : scene.lighting.lights) {
        if (!light.enabled) continue;
        const glm::vec3 position = light.anchor == LightAnchor::Camera ? eyeToUnit * light.position : light.position;
        const float distance = std::max(glm::length(position), 1e-6F);
        const float falloff =
            light.constantAttenuation + distance * (light.linearAttenuation + distance * light.quadraticAttenuation);
        const float attenuation = light.isDirectional() ? 1 : 1 / std::max(falloff, 1e-3F);
        total.ambient += attenuation * glm::vec3(light.ambient);
        total.diffuseTint += attenuation * glm::vec3(light.diffuse);
        total.specularTint += attenuation * glm::vec3(light.specular);
        total.contributions.push_back({glm::transpose(glm::mat3(eyeToUnit)) * position / distance,
                                       attenuation * computeIntensity(light.diffuse),
                                       attenuation * computeIntensity(light.specular)});
        const glm::vec3 lightVector = position / distance * attenuation * computeIntensity(light.diffuse);
        for (std::size_t i = 0, sumCount = sums.size(); i < sumCount; ++i) sums.push_back(sums[i] + lightVector);
    }
    for (const glm::vec3& sum : sums) total.maxDiffuseSum = std::max(total.maxDiffuseSum, glm::length(sum));
    total.diffuseTint = computeTint(total.diffuseTint);
    total.specularTint = computeTint(total.specularTint);
    return total;
}

glm::vec3 computeAverageTexel(const Material& material) {
    if (!material.texture || !material.texture->isLoaded()) return glm::vec3(1);
    constexpr int gridSize = 12;
    const QImage& image = material.texture->image->pixels;
    glm::vec4 sum(0);
    for (int i = 0; i < gridSize * gridSize; ++i) {
        const QRgb texel = image.pixel((2 * (i % gridSize) + 1) * image.width() / (2 * gridSize),
                                       (2 * (i / gridSize) + 1) * image.height() / (2 * gridSize));
        const float weight = material.alphaMode == AlphaMode::Opaque ? 1 : qAlpha(texel);
        sum += weight * glm::vec4(qRed(texel), qGreen(texel), qBlue(texel), 255);
    }
    return sum.a > 0 ? glm::vec3(sum) / sum.a : glm::vec3(1);
}

// The colour that each material tracks in colour-material mode.
std::vector<Color> computeTrackedColors(const Model& model) {
    const auto getColor = [](const Material& material) { return material.colorMaterial.color; };
    auto colors = model.materials | std::views::transform(getColor) | std::ranges::to<std::vector>();
    for (const Part& part : model.parts) {
        const std::vector<glm::vec4>& vertexColors = part.mesh->colors;
        if (vertexColors.empty() || model.materials[part.material].colorMaterial.source != ColorSource::VertexColors)
            continue;
        const std::size_t sampleCount = std::min<std::size_t>(vertexColors.size(), 64);
        Color sum(0);
        for (std::size_t i = 0; i < sampleCount; ++i) sum += vertexColors[i * vertexColors.size() / sampleCount];
        colors[part.material] = sum / float(sampleCount);
    }
    return colors;
}

}  // namespace

float computeIntensity(const glm::vec3& color) { return glm::dot(color, {0.30F, 0.59F, 0.11F}); }

// In index lighting, any highlight moves the index towards the ramp's end, so a broad highlight brightens the whole
// surface. This is the least-squares solution for x over a sphere seen from the front: with the diffuse and specular
// sums d and s, the RGBA image requires the ramp position d / maxDiffuseSum, and index lighting gives d (1 - s) x + s.
float SceneTones::computeDiffuseFraction(float shininess) const {
    constexpr int gridSize = 16;
    float numerator = 0;
    float denominator = 0;
    for (int i = 0; i < gridSize * gridSize; ++i) {
        const glm::vec2 point = (glm::vec2(glm::ivec2(i % gridSize, i / gridSize)) + 0.5F) * (2.0F / gridSize) - 1.0F;
        if (glm::dot(point, point) >= 1) continue;
        const glm::vec3 normal(point, std::sqrt(1 - glm::dot(point, point)));
        float d = 0;
        float s = 0;
        for (const LightContribution& light : lights) {
            const float nDotL = glm::dot(normal, light.direction);
            if (nDotL <= 0) continue;
            const glm::vec3 halfVector = glm::normalize(light.direction + glm::vec3(0, 0, 1));
            d += nDotL * light.diffuse;
            s += std::pow(std::max(glm::dot(normal, halfVector), 0.0F), shininess) * light.specular;
        }
        s = std::min(s, 1.0F);
        numerator += d * (1 - s) * (d / maxDiffuseSum - s);
        denominator += d * (1 - s) * d * (1 - s);
    }
    return denominator > 0 ? std::clamp(numerator / denominator, 0.0F, 1.0F) : 1 / maxDiffuseSum;
}

SceneTones computeSceneTones(const Scene& scene) {
    const Illumination lights = computeIllumination(scene);
    const std::vector<Color> tracked = computeTrackedColors(scene.model);
    SceneTones tones{.maxDiffuseSum = lights.maxDiffuseSum, .lights = lights.contributions};
    for (const auto& [material, trackedColor] : std::views::zip(scene.model.materials, tracked)) {
        const glm::vec3 texel = computeAverageTexel(material);
        for (const Face face : {Face::Front, Face::Back}) {
            Side side = material.side(face);
            for (const SideParameter& parameter : sideParameters) {
                if (material.colorMaterial.isTracking(face, parameter)) parameter.setValue(side, trackedColor);
            }
            tones.sides.push_back({
                .shadow = texel * (glm::vec3(side.emission) + glm::vec3(side.ambient) * lights.ambient),
                .diffuse = texel * glm::vec3(side.diffuse) * lights.diffuseTint * lights.maxDiffuseSum,
                .highlight = glm::vec3(side.specular) * lights.specularTint *
                             (scene.lighting.model.separateSpecular ? glm::vec3(1) : texel),
            });
        }
    }
    return tones;
}

}  // namespace burnish
