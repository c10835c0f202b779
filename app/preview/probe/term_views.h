// Images of single terms of the lighting equation, rendered from the scene with modified lights or materials.
#pragma once

#include "models/scene/scene.h"

#include <QImage>

namespace burnish {

class Renderer;

struct TermView {
    Q_DECLARE_TR_FUNCTIONS(TermView)

public:
    enum class Kind { Emission, Ambient, Diffuse, Specular, Result, NormalDotLight, NormalDotHalfway, Clamped };

    Kind kind = Kind::Result;
    // If set, only this light's contribution is shown. Required for the two dot products.
    std::optional<int> light;

    QString getKindName() const;  // The translated name of `kind`.
    QString formatTitle() const;  // The name, with the light index if set.
    bool isDotProduct() const { return kind == Kind::NormalDotLight || kind == Kind::NormalDotHalfway; }
    // Colour-index lighting has no emission, no per-light ambient term, and no colour clamping.
    bool isAvailable(const Scene& scene) const;

    bool operator==(const TermView&) const = default;
};

// Returns the scene that renders `view`. For Kind::Clamped this is the full scene, which drawClampOverlay() covers.
Scene makeTermScene(Scene scene, const TermView& view);

// Maps a dot product in [0, 1] to a colour. At 0, the light is behind the surface.
glm::vec3 toFalseColor(float value);

// Returns a translucent black overlay in which each clamped pixel is opaque, with its clamped channels at 255.
QImage drawClampOverlay(const Scene& scene, QSize size, Renderer& renderer);

// Renders `view` with antialiasing, and without the wireframe and normal overlays.
QImage drawTermView(Scene scene, const TermView& view, QSize size, Renderer& renderer);

}  // namespace burnish
