// The entries that sideParameters and lightParameters have in common.
#pragma once

#include "models/scene/parameter.h"

namespace burnish {

template <class Owner>
constexpr Parameter<Owner> makeColorParameter(const char* key, const char* title, unsigned glName, const char* glSymbol,
                                              Color Owner::* member) {
    return {key, title, glName, glSymbol, ParameterKind::Color, member, {0, 1}};
}

template <class Owner>
inline constexpr auto ambientParameter =
    makeColorParameter("ambient", QT_TRANSLATE_NOOP("Parameter", "Ambient"), 0x1200, "GL_AMBIENT", &Owner::ambient);
template <class Owner>
inline constexpr auto diffuseParameter =
    makeColorParameter("diffuse", QT_TRANSLATE_NOOP("Parameter", "Diffuse"), 0x1201, "GL_DIFFUSE", &Owner::diffuse);
template <class Owner>
inline constexpr auto specularParameter =
    makeColorParameter("specular", QT_TRANSLATE_NOOP("Parameter", "Specular"), 0x1202, "GL_SPECULAR", &Owner::specular);

}  // namespace burnish
