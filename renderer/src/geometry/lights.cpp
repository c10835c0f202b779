#include "geometry/lights.h"

#include "base/bytes.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace burnish::gl {
namespace {

glm::vec3 normalizeOrZero(const glm::dvec3& v) {
    const double length = glm::length(v);
    return length > 0 ? v / length : v;
}

// Returns the light intensity for colour-index lighting (section 2.13.5), in the red component.
glm::vec3 computeIntensity(const glm::vec4& color) { return {glm::dot(glm::vec3(color), {.30F, .59F, .11F}), 0, 0}; }

ActiveLight makeActiveLight(const Light& light, int index, bool indexed) {
    ActiveLight active{.index = index, .positional = light.position.w != 0, .spot = light.spotCutoff != 180};
    active.ambient = indexed ? glm::vec3(0) : glm::vec3(light.ambient);
    active.diffuse = indexed ? computeIntensity(light.diffuse) : glm::vec3(light.diffuse);
    active.specular = indexed ? computeIntensity(light.specular) : glm::vec3(light.specular);
    active.position =
        active.positional ? glm::vec3(light.position) / light.position.w : normalizeOrZero(light.position);
    active.halfway = normalizeOrZero(active.position + glm::vec3(0, 0, 1));
    active.attenuation = {light.constantAttenuation, light.linearAttenuation, light.quadraticAttenuation};
    active.attenuated = active.positional && active.attenuation != glm::vec3(1, 0, 0);
    active.spotDirection = normalizeOrZero(light.spotDirection);
    active.spotExponent = light.spotExponent;
    active.spotCosine = float(std::cos(glm::radians(double{light.spotCutoff})));
    return active;
}

}  // namespace

Lights::Lights(const Lighting& lighting, bool indexedColor)
    : indexed(indexedColor), needsPosition(lighting.localViewer) {
    copyBytes(model, lighting);
    if (!model.enabled) return;
    for (std::size_t index = 0; index < maxLights; ++index) {
        if (!model.lights[index].enabled) continue;
        lights[activeCount] = makeActiveLight(model.lights[index], int(index), indexed);
        needsPosition = needsPosition || lights[activeCount].positional;
        ++activeCount;
    }
}

}  // namespace burnish::gl
