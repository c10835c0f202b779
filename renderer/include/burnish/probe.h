/* Reports the intermediate shading values of one pixel, as computed by the rendering code.

       burnishBeginProbe(x, y);
       ... draw ...
       BurnishProbe probe;
       if (burnishEndProbe(&probe)) ...

   Between the two calls, drawing is confined to that one pixel, so it costs a small part of a frame. Vectors are in eye
   coordinates. In colour-index mode, [0] of each colour holds the index or the intensity, and the rest is zero. */
#pragma once

#include <burnish/gl.h>

/* NOLINTBEGIN(modernize-*): a C header. */

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BurnishLightTerms {
    GLboolean enabled;
    GLfloat toLight[3];
    GLfloat halfway[3];
    GLfloat attenuation;
    GLfloat spot;
    GLfloat normalDotLight; /* Both dot products are unclamped, so they may be negative. */
    GLfloat normalDotHalfway;
    GLfloat highlight; /* (N.H)^shininess, or 0 where N.L <= 0. */
    /* The light's terms, with attenuation and spot factor applied. In colour-index mode: its terms of d and s. */
    GLfloat ambient[3];
    GLfloat diffuse[3];
    GLfloat specular[3];
} BurnishLightTerms;

/* The lighting equation at one point. With lighting disabled, only the position and the colours are set. */
typedef struct BurnishLighting {
    GLfloat position[3];
    GLfloat normal[3]; /* Reversed when the back material is used. */
    GLfloat toViewer[3];
    GLfloat currentColor[4]; /* The colour that GL_COLOR_MATERIAL tracks. */
    GLfloat emission[3];
    GLfloat sceneAmbient[3];
    BurnishLightTerms lights[8];
    GLfloat sum[4];   /* Before clamping. */
    GLfloat color[4]; /* After clamping; excludes the specular terms in separate specular mode. */
    GLfloat separateSpecular[3];
} BurnishLighting;

/* The last point, line or triangle that wrote the pixel. */
typedef struct BurnishProbe {
    GLuint name;         /* The value last passed to burnishProbeName. */
    GLenum face;         /* GL_FRONT or GL_BACK: the primitive's facing. Points and lines are front-facing. */
    GLenum materialSide; /* GL_FRONT or GL_BACK: the material used for lighting. */
    GLint vertexCount;   /* 1, 2 or 3 */
    GLfloat weights[3];  /* Interpolation weight of each vertex; with flat shading, one weight is 1. */
    BurnishLighting vertices[3];
    BurnishLighting atPixel; /* At the interpolated position and normal, as used by per-pixel shading. */
    GLfloat shaded[4];       /* The colour before texturing. */
    GLboolean textured;
    GLfloat texel[4];
    GLfloat color[4]; /* After texturing and fog, before blending. */
    GLfloat depth;    /* Window z. */
} BurnishProbe;

/* x and y are window coordinates, with the origin at the bottom left. */
BURNISH_GL_API void burnishBeginProbe(GLint x, GLint y);

/* Sets BurnishProbe::name for subsequent draws. Never compiled into a display list. */
BURNISH_GL_API void burnishProbeName(GLuint name);

/* Returns GL_FALSE and leaves *probe unchanged if no primitive wrote the pixel. */
BURNISH_GL_API GLboolean burnishEndProbe(BurnishProbe* probe);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
