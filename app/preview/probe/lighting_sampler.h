#pragma once

#include "models/scene/scene.h"
#include "preview/gl_context.h"

#include <burnish/probe.h>
#include <QPolygonF>

#include <map>

namespace burnish {

// Samples lighting curves for plots, by rendering and probing one point per sample. Angles are in degrees, and a colour
// is reduced to its largest channel.
class LightingSampler {
public:
    struct Lobes {
        QPolygonF diffuse;
        QPolygonF specular;
    };

    // Returns the diffuse and specular terms for view angles from -90 to 90, with the light at `lightAngle`. Both
    // angles are measured from the normal.
    Lobes sampleLobes(const Side& side, const Light& light, ColorMode mode, float lightAngle);
    // (N·H)^n against the angle between N and H, from 0 to 90.
    QPolygonF sampleHighlight(const Side& side);
    // Returns the attenuation factor against distance, up to `maxDistance`.
    QPolygonF sampleAttenuation(const Light& light, float maxDistance);
    // The spot factor against the angle from the spot's direction, from 0 to 90.
    QPolygonF sampleSpotFactor(const Light& light);

private:
    struct Sample {
        float x = 0;
        glm::vec3 position{0, 0, -1};
        glm::vec3 normal{0, 0, 1};
    };

    // Returns the light's terms at each sample. Uses eye coordinates and a local viewer.
    std::vector<BurnishLightTerms> probeSamples(const Side& side, Light light, ColorMode mode,
                                                const std::vector<Sample>& samples);
    QPolygonF sampleCurve(const Side& side, const Light& light, const std::vector<Sample>& samples,
                          GLfloat BurnishLightTerms::* factor);

    std::map<ColorMode, GlContext> contexts_;
};

}  // namespace burnish
