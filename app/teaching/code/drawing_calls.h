// The GL calls, other than material and light calls, that affect the image. Their arguments are read-only.
#pragma once

#include "models/export/gl_calls.h"
#include "models/scene/scene.h"

#include <QSize>

namespace burnish {

// Returns the calls that set the state of a texture that is already bound and mipmapped.
QList<GlCall> buildTextureCalls(const Texture& texture);
// Returns an empty list for an opaque material.
QList<GlCall> buildTransparencyCalls(const Material& material);
// Returns the viewport, projection and view calls. They leave the model-view matrix set up for world-anchored lights.
QList<GlCall> buildCameraCalls(const Camera& camera, QSize imageSize);
// Returns the calls that transform model units to the unit sphere.
QList<GlCall> buildModelTransformCalls(const Model& model);
QList<GlCall> buildShadingCalls(Shading shading);

}  // namespace burnish
