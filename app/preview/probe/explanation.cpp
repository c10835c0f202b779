#include "preview/probe/explanation.h"

#include "models/scene/gl_features.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace burnish {
namespace {

constexpr float roundingError = 1e-4F;

bool exceedsTolerance(const glm::vec3& a, const glm::vec3& b, float tolerance) {
    return glm::any(glm::greaterThan(glm::abs(a - b), glm::vec3(tolerance)));
}

}  // namespace

Side applyColorMaterial(const Material& material, Face face, const Color& currentColor) {
    Side side = material.side(face);
    for (const SideParameter& parameter : sideParameters) {
        if (material.colorMaterial.isTracking(face, parameter)) parameter.setValue(side, currentColor);
    }
    return side;
}

QList<int> Explanation::listEnabledLights() const {
    QList<int> enabled;
    for (int light = 0; light < std::ssize(scene.lighting.lights); ++light) {
        if (scene.lighting.lights.at(light).enabled) enabled.append(light);
    }
    return enabled;
}

QString Explanation::describeReason() const {
    if (!report.hit) return tr("The pixel shows the background, which is not lit.");
    if (!isLit()) return tr("These points or lines have no normals, so they are drawn in a plain colour.");
    if (mesh().primitive != Primitive::Triangles) return tr("Points and lines are always lit with the front material.");
    if (report.hit->face == Face::Front) return tr("The triangle faces the viewer, so the front material lights it.");
    if (report.hit->side == Face::Back) {
        return tr(
            "The triangle faces away and lighting is two-sided, so the back material lights it, with N reversed.");
    }
    return tr(
        "The triangle faces away, but lighting is one-sided: the front material lights it, and N is not reversed.");
}

bool Explanation::isInterpolated() const {
    return !isLitPerPixel() && scene.display.shading != Shading::Flat && probe().vertexCount > 1;
}

int Explanation::chooseVertex(std::optional<int> requested) const {
    if (requested && isInterpolated() && *requested < probe().vertexCount) return *requested;
    const std::span weights(probe().weights, probe().vertexCount);
    return int(std::ranges::max_element(weights) - weights.begin());
}

const BurnishLighting& Explanation::getLighting(int vertex) const {
    return isLitPerPixel() ? probe().atPixel : probe().vertices[vertex];
}

Side Explanation::getEffectiveSide(const BurnishLighting& lighting) const {
    return applyColorMaterial(material(), report.hit->side, glm::make_vec4(lighting.currentColor));
}

LightVector Explanation::computeLightVector(const BurnishLighting& lighting, int light) const {
    const Light& source = scene.lighting.lights.at(light);
    const glm::mat4 toEye = source.anchor == LightAnchor::World ? scene.camera.computeViewMatrix() : glm::mat4(1);
    const glm::vec3 spotDirection = glm::mat3(toEye) * source.spotDirection;
    const glm::vec3 fromLight = -glm::make_vec3(lighting.lights[light].toLight);
    LightVector lightVector{.spotAngle = glm::degrees(std::atan2(glm::length(glm::cross(spotDirection, fromLight)),
                                                                 glm::dot(spotDirection, fromLight)))};
    if (!source.isDirectional()) {
        const glm::vec3 position = toEye * source.position / source.position.w;
        lightVector.distance = glm::distance(position, glm::make_vec3(lighting.position));
    }
    return lightVector;
}

bool Explanation::isTracked(const SideParameter& parameter) const {
    return !isIndexed() && material().colorMaterial.isTracking(report.hit->side, parameter);
}

bool Explanation::isTrackingVertexColors() const {
    return material().colorMaterial.source == ColorSource::VertexColors && !mesh().colors.empty();
}

bool Explanation::hasSeparateSpecular() const { return isLit() && usesSeparateSpecular(scene); }

glm::vec3 Explanation::interpolateSpecular() const {
    glm::vec3 sum(0);
    for (int vertex = 0; vertex < probe().vertexCount; ++vertex) {
        sum += probe().weights[vertex] * glm::make_vec3(getLighting(vertex).separateSpecular);
    }
    return sum;
}

bool Explanation::isClamped() const {
    if (isIndexed()) return false;
    for (int vertex = 0; vertex < probe().vertexCount; ++vertex) {
        if (probe().weights[vertex] > 0 && isLightingClamped(getLighting(vertex))) return true;
    }
    const glm::vec3 total = glm::make_vec3(probe().shaded) * glm::make_vec3(probe().texel) + interpolateSpecular();
    return std::max({total.r, total.g, total.b}) > 1 + roundingError;
}

bool Explanation::isBlended() const {
    constexpr float step = 1.0F / 255;
    return !isIndexed() && probe().color[3] < 1 - step / 2 &&
           exceedsTolerance(glm::make_vec3(probe().color), report.color, step);
}

Explanation explainPixel(const Scene& scene, QSize size, QPoint pixel, Renderer& renderer) {
    return {scene, pixel, renderer.probePixel(scene, size, pixel)};
}

bool isLightingClamped(const BurnishLighting& lighting) {
    return exceedsTolerance(glm::make_vec3(lighting.sum),
                            glm::make_vec3(lighting.color) + glm::make_vec3(lighting.separateSpecular), roundingError);
}

}  // namespace burnish
