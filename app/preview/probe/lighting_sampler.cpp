#include "preview/probe/lighting_sampler.h"

#include "preview/gl_state.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace burnish {
namespace {

constexpr int curveStepCount = 180;

// Returns the unit vector rotated by `degrees` from +Z towards +X.
glm::vec3 makeXzDirection(float degrees) {
    return {std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees))};
}

template <class SampleFactory>
auto makeUniformSamples(float from, float to, const SampleFactory& makeSample) {
    std::vector<decltype(makeSample(from))> samples;
    samples.reserve(curveStepCount + 1);
    for (int step = 0; step <= curveStepCount; ++step)
        samples.push_back(makeSample(from + (to - from) * float(step) / curveStepCount));
    return samples;
}

float getMaxChannel(const float* color) { return std::max({color[0], color[1], color[2], 0.0F}); }

}  // namespace

LightingSampler::Lobes LightingSampler::sampleLobes(const Side& side, const Light& light, ColorMode mode,
                                                    float lightAngle) {
    // The viewer is fixed at the origin, and the sample point orbits it.
    const auto samples =
        makeUniformSamples(-90, 90, [](float angle) { return Sample{angle, -makeXzDirection(angle)}; });
    const Light directional{
        .diffuse = light.diffuse, .specular = light.specular, .position = {makeXzDirection(lightAngle), 0}};
    const std::vector<BurnishLightTerms> terms = probeSamples(side, directional, mode, samples);
    Lobes lobes;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        lobes.diffuse.append({samples[i].x, getMaxChannel(terms[i].diffuse)});
        lobes.specular.append({samples[i].x, getMaxChannel(terms[i].specular)});
    }
    return lobes;
}

QPolygonF LightingSampler::sampleHighlight(const Side& side) {
    // At exactly 90 degrees, rounding would determine whether the light is behind the surface.
    const auto samples = makeUniformSamples(
        0, 90, [](float angle) { return Sample{.x = angle, .normal = makeXzDirection(std::min(angle, 89.99F))}; });
    return sampleCurve(side, {}, samples, &BurnishLightTerms::highlight);
}

QPolygonF LightingSampler::sampleAttenuation(const Light& light, float maxDistance) {
    Light lightAtOrigin = light;
    if (!light.isDirectional()) lightAtOrigin.position = {0, 0, 0, 1};
    const auto samples = makeUniformSamples(maxDistance / 1000, maxDistance,
                                            [](float distance) { return Sample{distance, {0, 0, -distance}}; });
    return sampleCurve({}, lightAtOrigin, samples, &BurnishLightTerms::attenuation);
}

QPolygonF LightingSampler::sampleSpotFactor(const Light& light) {
    Light lightAtOrigin = light;
    lightAtOrigin.position = {0, 0, 0, 1};
    lightAtOrigin.spotDirection = {0, 0, -1};
    auto samples = makeUniformSamples(0, 90, [](float angle) { return Sample{angle, -makeXzDirection(angle)}; });
    // A sample on each side of the cut-off angle makes the discontinuity vertical in the plot.
    for (const float angle : {light.spotCutoff - 0.02F, light.spotCutoff + 0.02F}) {
        if (angle > 0 && angle < 90) samples.push_back({angle, -makeXzDirection(angle)});
    }
    std::ranges::sort(samples, {}, &Sample::x);
    return sampleCurve({}, lightAtOrigin, samples, &BurnishLightTerms::spot);
}

QPolygonF LightingSampler::sampleCurve(const Side& side, const Light& light, const std::vector<Sample>& samples,
                                       GLfloat BurnishLightTerms::* factor) {
    const std::vector<BurnishLightTerms> terms = probeSamples(side, light, ColorMode::Rgba, samples);
    QPolygonF points;
    for (std::size_t i = 0; i < samples.size(); ++i) points.append({samples[i].x, terms[i].*factor});
    return points;
}

std::vector<BurnishLightTerms> LightingSampler::probeSamples(const Side& side, Light light, ColorMode mode,
                                                             const std::vector<Sample>& samples) {
    QImage pixel = GlContext::allocateImage(mode, {1, 1});
    const GlContext::Binding binding(contexts_.try_emplace(mode, mode, nullptr).first->second, pixel);
    light.enabled = true;
    light.anchor = LightAnchor::Camera;
    setLighting({.lights = {light}, .model = {.localViewer = true}}, {});
    setMaterial({.front = side});
    glEnable(GL_LIGHTING);
    // This projection maps every point to the single pixel.
    glm::mat4 collapse(0);
    collapse[3].w = 1;
    loadMatrices(collapse, glm::mat4(1));

    std::vector<BurnishLightTerms> terms;
    for (const Sample& sample : samples) {
        burnishBeginProbe(0, 0);
        glBegin(GL_POINTS);
        glNormal3fv(glm::value_ptr(sample.normal));
        glVertex3fv(glm::value_ptr(sample.position));
        glEnd();
        BurnishProbe probe{};
        burnishEndProbe(&probe);
        terms.push_back(probe.vertices[0].lights[0]);
    }
    return terms;
}

}  // namespace burnish
