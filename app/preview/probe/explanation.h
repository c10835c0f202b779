// The probe result for a pixel, with the scene that was probed.
#pragma once

#include "preview/renderer.h"

#include <QCoreApplication>

namespace burnish {

// Returns the `face` side of `material`, with `currentColor` in the parameters that colour-material mode tracks.
Side applyColorMaterial(const Material& material, Face face, const Color& currentColor);

// The position of a surface point relative to a positional light.
struct LightVector {
    float distance = 0;
    float spotAngle = 0;  // The angle from the spot direction, in degrees.
};

struct Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    Scene scene;
    QPoint pixel;
    PixelReport report;

    bool isIndexed() const { return scene.display.colorMode == ColorMode::Index; }
    QList<int> listEnabledLights() const;
    // Returns a sentence that explains which material side lights the pixel, or why it is unlit.
    QString describeReason() const;

    // The following methods require `report.hit`.
    const BurnishProbe& probe() const { return report.hit->probe; }
    const Material& material() const { return scene.model.materials[report.hit->material]; }
    const Mesh& mesh() const { return *scene.model.parts[report.hit->part].mesh; }
    bool isLit() const { return !mesh().normals.empty(); }
    bool isLitPerPixel() const { return isLit() && scene.display.shading == Shading::PerPixel; }
    // Whether the pixel's colour is interpolated between several vertices.
    bool isInterpolated() const;

    // Returns `requested` if that vertex contributes to the pixel, and otherwise the vertex with the largest weight.
    int chooseVertex(std::optional<int> requested = {}) const;
    // Returns the lighting terms at `vertex`, or at the pixel under per-pixel shading.
    const BurnishLighting& getLighting(int vertex) const;
    Side getEffectiveSide(const BurnishLighting& lighting) const;
    LightVector computeLightVector(const BurnishLighting& lighting, int light) const;

    // Whether colour-material mode tracks `parameter` on the side that lights the pixel.
    bool isTracked(const SideParameter& parameter) const;
    bool isTrackingVertexColors() const;

    // Whether the specular colour is clamped and interpolated separately, and added after texturing.
    bool hasSeparateSpecular() const;
    glm::vec3 interpolateSpecular() const;
    // Whether any intermediate colour was clamped to [0, 1].
    bool isClamped() const;
    // Whether alpha blending changed the pixel's colour.
    bool isBlended() const;
};

// `pixel` is relative to the top-left corner.
Explanation explainPixel(const Scene& scene, QSize size, QPoint pixel, Renderer& renderer);

// Whether clamping changed the colour in `lighting`.
bool isLightingClamped(const BurnishLighting& lighting);

// Returns "A", "B" or "C" for `vertex` 0, 1 or 2.
inline QString getVertexName(int vertex) { return QChar('A' + vertex); }

}  // namespace burnish
