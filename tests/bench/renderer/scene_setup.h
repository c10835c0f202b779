// Camera, light, material and draw-submission helpers shared by the scenes.
#pragma once

#include "meshes.h"
#include "scene.h"

namespace burnish::bench {

using DrawFunction = std::function<void()>;

void setCommonState(const Scene& scene);

// Returns a function that issues the draw calls directly, or that calls a display list compiled from them here,
// according to `submitMode`.
DrawFunction makeDrawFunction(DrawFunction draw, SubmitMode submitMode);
DrawFunction makeDrawFunction(Mesh mesh, SubmitMode submitMode);

void setMaterial(GLenum face, Vec4 diffuse, float specular, float shininess);

// Enables `count` lights. The first three are directional; the rest alternate between attenuated point lights and
// spotlights.
void enableLights(int count);

// Uses a gold front material and a blue back material.
void enableTwoSidedLighting(int lightCount = 3);

void enableTranslucency();

// Creates, binds and enables a mipmapped RGBA texture with a sinusoidal pattern and varying alpha. Returns its name.
GLuint createTexture(int size, GLint minFilter);

// Clears the buffers and sets a camera orbit angle that depends on `frame`, so that consecutive frames differ.
void beginFrame(int frame, float distance = 3.4F);

FrameFunction makeOrbitFrame(DrawFunction draw);

template <int Columns, int Rows>
FrameFunction prepareModelScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    return makeOrbitFrame(makeDrawFunction(makeKnot(Columns, Rows), submitMode));
}

}  // namespace burnish::bench
