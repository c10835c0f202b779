#include "lighting_reference.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace burnish::test {
namespace {

constexpr double discontinuityMargin = 2e-3;

double computeIntensity(const glm::vec4& color) { return .30 * color.r + .59 * color.g + .11 * color.b; }

glm::dvec3 multiplyRgb(const glm::vec4& a, const glm::vec4& b) { return glm::dvec3(a) * glm::dvec3(b); }

}  // namespace

ReferenceResult computeReferenceLighting(const ReferenceLighting& lighting, const ReferenceMaterial& material,
                                         const glm::dvec3& position, const glm::dvec3& normal) {
    ReferenceResult result;
    glm::dvec3 sum = glm::dvec3(material.emission) + multiplyRgb(material.ambient, lighting.sceneAmbient);
    double d = 0;
    double s = 0;
    const glm::dvec3 toViewer = lighting.localViewer ? glm::normalize(-position) : glm::dvec3(0, 0, 1);

    for (std::size_t i = 0; i < lighting.lights.size(); ++i) {
        const ReferenceLight& light = lighting.lights[i];
        if (!light.enabled) continue;
        glm::dvec3 toLight(light.position);
        double attenuation = 1;
        if (light.position.w != 0) {
            toLight = toLight / double(light.position.w) - position;
            const double distance = glm::length(toLight);
            attenuation = 1 / glm::dot(glm::dvec3(light.attenuation), glm::dvec3(1, distance, distance * distance));
        }
        toLight = glm::normalize(toLight);
        if (light.spotCutoff != 180) {
            const double spotCosine = glm::dot(-toLight, glm::normalize(glm::dvec3(light.spotDirection)));
            const double cutoffCosine = std::cos(glm::radians(double(light.spotCutoff)));
            attenuation *= spotCosine >= cutoffCosine ? std::pow(std::max(spotCosine, 0.), light.spotExponent) : 0;
            result.nearDiscontinuity |= std::abs(spotCosine - cutoffCosine) < discontinuityMargin;
        }

        const double normalDotLight = glm::dot(normal, toLight);
        const double normalDotHalfway = glm::dot(normal, glm::normalize(toLight + toViewer));
        const double diffuse = attenuation * std::max(normalDotLight, 0.);
        const double specular =
            normalDotLight > 0 ? attenuation * std::pow(std::max(normalDotHalfway, 0.), material.shininess) : 0;
        result.nearDiscontinuity |=
            std::min(std::abs(normalDotLight), std::abs(normalDotHalfway)) < discontinuityMargin;
        result.nearDiscontinuity |= glm::length(toLight + toViewer) < 10 * discontinuityMargin;

        result.terms[i] = {attenuation * multiplyRgb(material.ambient, light.ambient),
                           diffuse * multiplyRgb(material.diffuse, light.diffuse),
                           specular * multiplyRgb(material.specular, light.specular)};
        sum += result.terms[i].ambient + result.terms[i].diffuse + result.terms[i].specular;
        d += diffuse * computeIntensity(light.diffuse);
        s += specular * computeIntensity(light.specular);
    }

    const glm::dvec4 unclamped(sum, material.diffuse.a);
    for (int i = 0; i < 4; ++i) result.color[i] = std::clamp(unclamped[i], 0., 1.);
    const double am = material.indexes[0];
    const double dm = material.indexes[1];
    const double sm = material.indexes[2];
    s = std::min(s, 1.);
    result.index = std::min(am + d * (1 - s) * (dm - am) + s * (sm - am), sm);
    return result;
}

}  // namespace burnish::test
