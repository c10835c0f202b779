#include "models/scene/material.h"

#include "models/scene/color_parameters.h"

namespace burnish {

constexpr std::array<SideParameter, 6> sideParameters{{
    ambientParameter<Side>,
    diffuseParameter<Side>,
    specularParameter<Side>,
    makeColorParameter("emission", QT_TRANSLATE_NOOP("Parameter", "Emission"), 0x1600, "GL_EMISSION", &Side::emission),
    {"shininess",
     QT_TRANSLATE_NOOP("Parameter", "Shininess"),
     0x1601,
     "GL_SHININESS",
     ParameterKind::Number,
     &Side::shininess,
     {0, maxShininess},
     {0, maxShininess}},
    {"colorIndexes",
     QT_TRANSLATE_NOOP("Parameter", "Colour indexes"),
     0x1603,
     "GL_COLOR_INDEXES",
     ParameterKind::Indexes,
     &Side::colorIndexes,
     {0, 255}},
}};

bool ColorMaterial::isTracking(Face side, const SideParameter& parameter) const {
    if (!enabled || (face != Face::FrontAndBack && face != side)) return false;
    using enum ColorMaterialMode;
    const auto name = static_cast<ColorMaterialMode>(parameter.glName);
    return mode == AmbientAndDiffuse ? name == Ambient || name == Diffuse : name == mode;
}

void Material::setSide(Face face, const Side& value) {
    if (face != Face::Back) front = value;
    if (face != Face::Front) back = value;
    linked = face == Face::FrontAndBack || (linked && front == back);
}

}  // namespace burnish
