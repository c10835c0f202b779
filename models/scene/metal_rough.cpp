#include "models/scene/metal_rough.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace burnish {
namespace {

// The fraction by which the diffuse colour of a perfectly smooth metal is reduced.
constexpr float metalDiffuseReduction = 0.6F;
constexpr float dielectricSpecular = 0.5F;

glm::vec3 saturateColor(const glm::vec3& color) { return glm::clamp(color, 0.0F, 1.0F); }

float getMaxComponent(const glm::vec3& color) { return std::max({color.r, color.g, color.b}); }

float convertShininessToRoughness(float shininess) { return std::pow(2 / (shininess + 2), 0.25F); }

float computeSideDifference(const Side& a, const Side& b) {
    return std::max({getMaxComponent(glm::abs(glm::vec3(a.diffuse - b.diffuse))),
                     getMaxComponent(glm::abs(glm::vec3(a.specular - b.specular))),
                     std::abs(a.shininess - b.shininess) / maxShininess});
}

// convertToPhong() stores the base colour as the ambient colour. If it clamped the shininess, the roughness is found by
// a linear search.
std::optional<MetalRough> invertPhongConversion(const Side& side, MetalRough candidate) {
    candidate.base = {saturateColor(side.ambient), candidate.base.a};
    const float maxBase = getMaxComponent(glm::vec3(candidate.base));
    const float diffuseReduction = maxBase > 0 ? 1 - getMaxComponent(glm::vec3(side.diffuse)) / maxBase : 0;
    std::optional<MetalRough> best;
    float minDifference = 0.002F;
    const auto tryRoughness = [&](float roughness) {
        candidate.roughness = roughness;
        candidate.metallic =
            roughness < 1 ? std::clamp(diffuseReduction / (metalDiffuseReduction * (1 - roughness)), 0.0F, 1.0F) : 0;
        if (const float difference = computeSideDifference(convertToPhong(candidate), side);
            difference < minDifference) {
            minDifference = difference;
            best = candidate;
        }
    };
    tryRoughness(convertShininessToRoughness(side.shininess));
    constexpr int stepCount = 1000;
    const bool clamped = side.shininess == 1 || side.shininess == maxShininess;
    for (int step = 0; clamped && step <= stepCount; ++step) tryRoughness(static_cast<float>(step) / stepCount);
    return best;
}

// A metal's specular colour has the tint of its diffuse colour. A grey metal is distinguished from plastic by a
// specular colour that is at least as bright as the diffuse colour.
float estimateMetallic(const glm::vec3& diffuse, const glm::vec3& specular, float shininess) {
    const float maxDiffuse = getMaxComponent(diffuse);
    const float maxSpecular = getMaxComponent(specular);
    if (maxDiffuse == 0 || maxSpecular == 0) return 0;
    const glm::vec3 diffuseTint = 1.0F - diffuse / maxDiffuse;
    // The fraction of the diffuse tint in the specular colour, weighted more if that colour is almost white.
    const float tintCorrelation = glm::dot(1.0F - specular / maxSpecular, diffuseTint) /
                                  (glm::dot(diffuseTint, diffuseTint) + 0.004F) *
                                  (1 + 2 * glm::smoothstep(0.8F, 1.0F, maxSpecular));
    const float colored = glm::smoothstep(0.45F, 0.6F, tintCorrelation) * glm::smoothstep(10.0F, 13.0F, shininess);
    const float grey = (1 - glm::smoothstep(0.1F, 0.2F, getMaxComponent(diffuseTint))) *
                       glm::smoothstep(0.9F, 1.0F, maxSpecular / maxDiffuse) * glm::smoothstep(32.0F, 45.0F, shininess);
    return std::max(colored, grey) * glm::smoothstep(0.2F, 0.25F, maxSpecular) *
           glm::smoothstep(0.1F, 0.2F, maxDiffuse);
}

}  // namespace

Side convertToPhong(const MetalRough& material) {
    const glm::vec3 base = material.base;
    if (material.unlit) return {.ambient = {0, 0, 0, 1}, .diffuse = {0, 0, 0, material.base.a}, .emission = {base, 1}};
    const float roughness = material.roughness;
    return {
        .ambient = {base, 1},
        .diffuse = {base * (1 - metalDiffuseReduction * material.metallic * (1 - roughness)), material.base.a},
        .specular = {glm::mix(glm::vec3(dielectricSpecular), base, material.metallic) * (1 - roughness * roughness), 1},
        .emission = {material.emission, 1},
        .shininess = std::clamp(2 / std::pow(std::max(roughness, 0.01F), 4.0F) - 2, 1.0F, maxShininess),
    };
}

MetalRough convertToMetalRough(const Side& side) {
    const glm::vec3 diffuse = saturateColor(side.diffuse);
    const glm::vec3 specular = saturateColor(side.specular);
    const float opacity = std::clamp(side.diffuse.a, 0.0F, 1.0F);
    MetalRough closest{.base = {diffuse, opacity}, .emission = saturateColor(side.emission)};
    if (saturateColor(side.ambient) + diffuse + specular == glm::vec3(0) && closest.emission != glm::vec3(0)) {
        return {.base = {closest.emission, opacity}, .unlit = true};
    }
    if (const auto inverse = invertPhongConversion(side, closest)) return *inverse;

    // Core glTF has no specular intensity, so a weak highlight is approximated by a higher roughness.
    constexpr float weakSpecularThreshold = 0.2F;
    const float specularWeight = std::min(getMaxComponent(specular) / weakSpecularThreshold, 1.0F);
    closest.roughness = glm::mix(1.0F, convertShininessToRoughness(side.shininess), specularWeight);
    closest.metallic = estimateMetallic(diffuse, specular, side.shininess) * glm::smoothstep(0.8F, 1.0F, opacity);
    const glm::vec3 base = diffuse / (1 - metalDiffuseReduction * closest.metallic * (1 - closest.roughness));
    closest.base = {base / std::max(getMaxComponent(base), 1.0F), opacity};
    return closest;
}

glm::vec3 convertLinearToSrgb(const glm::vec3& linear) {
    constexpr float gamma = 2.4F;
    return glm::mix(glm::convertLinearToSRGB(linear, gamma), glm::vec3(1), glm::greaterThanEqual(linear, glm::vec3(1)));
}

glm::vec3 convertSrgbToLinear(const glm::vec3& srgb) {
    return glm::mix(glm::convertSRGBToLinear(saturateColor(srgb)), glm::vec3(1),
                    glm::greaterThanEqual(srgb, glm::vec3(1)));
}

}  // namespace burnish
