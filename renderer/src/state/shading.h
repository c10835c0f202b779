// State that determines a fragment's colour: sections 2.10.4, 2.13.7, 3.8.9 and 3.10 of the specification.
#pragma once

#include <burnish/extensions.h>
#include <burnish/gl.h>
#include <glm/vec4.hpp>

#include <array>

namespace burnish::gl {

enum class ShadeModel : GLenum { Flat = GL_FLAT, Smooth = GL_SMOOTH, Phong = GL_PHONG_WIN };
enum class FogMode : GLenum { Linear = GL_LINEAR, Exp = GL_EXP, Exp2 = GL_EXP2 };
enum class TexGenMode : GLenum {
    ObjectLinear = GL_OBJECT_LINEAR,
    EyeLinear = GL_EYE_LINEAR,
    SphereMap = GL_SPHERE_MAP
};
enum class TextureFunction : GLenum {
    Replace = GL_REPLACE,
    Modulate = GL_MODULATE,
    Decal = GL_DECAL,
    Blend = GL_BLEND
};

struct TexGen {
    bool enabled = false;
    TexGenMode mode = TexGenMode::EyeLinear;
    glm::vec4 objectPlane{0};
    glm::vec4 eyePlane{0};  // In eye coordinates.
};

struct TextureEnvironment {
    TextureFunction function = TextureFunction::Modulate;
    glm::vec4 color{0};
};

struct Fog {
    bool enabled = false;
    FogMode mode = FogMode::Exp;
    float density = 1;
    float start = 0;
    float end = 1;
    float index = 0;
    glm::vec4 color{0};
};

struct Shading {
    ShadeModel model = ShadeModel::Smooth;
    std::array<TexGen, 4> texGen{TexGen{.objectPlane{1, 0, 0, 0}, .eyePlane{1, 0, 0, 0}},
                                 TexGen{.objectPlane{0, 1, 0, 0}, .eyePlane{0, 1, 0, 0}}, TexGen{},
                                 TexGen{}};  // s, t, r, q
    TextureEnvironment environment;
    Fog fog;
};

}  // namespace burnish::gl
