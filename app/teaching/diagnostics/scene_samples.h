#pragma once

#include "models/scene/scene.h"

#include <QPoint>
#include <QSize>

#include <map>
#include <span>

namespace burnish {

class Renderer;

// One side of one material.
struct SideId {
    int material = 0;
    Face face = Face::Front;

    auto operator<=>(const SideId&) const = default;
};

// The visible surface pixels of a low-resolution render. The checks measure light by rendering variants of the scene,
// so all values come from the renderer, and only the first render's cost depends on the model's size.
class SceneSamples {
public:
    // A pixel that shows a lit surface.
    struct Sample {
        QPoint pixel;
        int part;
        Face face;  // Whether the primitive is front- or back-facing.
    };
    // For each sample, the largest RGB component, in [0, 1].
    using Levels = std::vector<float>;

    // Only the aspect ratio of `imageSize` is used.
    SceneSamples(Scene scene, QSize imageSize, Renderer& renderer);

    const Scene& scene() const { return scene_; }
    const std::vector<Sample>& samples() const { return samples_; }
    // The sample indexes of each material side whose sample count passes isSignificant().
    const std::map<SideId, std::vector<int>>& sides() const { return sides_; }
    bool isSignificant(std::size_t sampleCount) const;

    // Renders `variant` opaque, untextured and in RGBA, so that its pixels correspond to the samples.
    Levels measureLevels(const Scene& variant) const;
    // Returns the position of `sample` in eye coordinates.
    glm::vec3 probeEyePosition(const Sample& sample) const;
    // Samples the scene `other` at the same resolution.
    SceneSamples resample(const Scene& other) const { return {other, size_, renderer_}; }

private:
    QImage renderVariant(const Scene& variant) const;

    Scene scene_;
    QSize size_;
    Renderer& renderer_;
    std::vector<Sample> samples_;
    std::map<SideId, std::vector<int>> sides_;
};

inline float getMaxComponent(const glm::vec3& color) { return std::max({color.r, color.g, color.b}); }

// Returns the elements of `levels` at the indexes `samples`.
SceneSamples::Levels selectLevels(const SceneSamples::Levels& levels, std::span<const int> samples);
float computeFractionAbove(const SceneSamples::Levels& levels, float threshold);

// Returns `scene` with matte white materials and no ambient light, so that it renders the incident light.
Scene makeIncidentLightScene(Scene scene);
// Returns `scene` with only the specular term. In colour-index mode, that is the weight of the specular index.
Scene makeSpecularOnlyScene(Scene scene);

}  // namespace burnish
