#include "preview/terms.h"

#include <glm/gtc/type_ptr.hpp>

namespace burnish {

std::vector<Term> collectLightingTerms(const Scene& scene, const Hit& hit) {
    const BurnishProbe& probe = hit.probe;
    if (scene.model.parts[hit.part].mesh->normals.empty()) return {{TermKind::Unlit, {}, glm::make_vec3(probe.shaded)}};

    const auto evaluateAtPixel = [&](auto getField) {
        if (scene.display.shading == Shading::PerPixel) return glm::make_vec3(getField(probe.atPixel));
        glm::vec3 sum(0);
        for (int i = 0; i < probe.vertexCount; ++i)
            sum += probe.weights[i] * glm::make_vec3(getField(probe.vertices[i]));
        return sum;
    };
    const bool rgba = scene.display.colorMode == ColorMode::Rgba;
    std::vector<Term> terms;
    if (rgba) {
        terms.push_back(
            {TermKind::Emission, {}, evaluateAtPixel([](const auto& lighting) { return lighting.emission; })});
        terms.push_back(
            {TermKind::SceneAmbient, {}, evaluateAtPixel([](const auto& lighting) { return lighting.sceneAmbient; })});
    }
    for (int i = 0; i < std::ssize(scene.lighting.lights); ++i) {
        if (!scene.lighting.lights.at(i).enabled) continue;
        if (rgba)
            terms.push_back({TermKind::Ambient, i,
                             evaluateAtPixel([i](const auto& lighting) { return lighting.lights[i].ambient; })});
        terms.push_back(
            {TermKind::Diffuse, i, evaluateAtPixel([i](const auto& lighting) { return lighting.lights[i].diffuse; })});
        terms.push_back({TermKind::Specular, i,
                         evaluateAtPixel([i](const auto& lighting) { return lighting.lights[i].specular; })});
    }
    return terms;
}

}  // namespace burnish
