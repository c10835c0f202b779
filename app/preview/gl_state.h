// Functions that set GL state from the parts of a scene.
#pragma once

#include "models/scene/scene.h"

#include <burnish/gl.h>

namespace burnish {

inline void setEnabled(GLenum capability, bool enabled) { (enabled ? glEnable : glDisable)(capability); }

// Loads the projection and model-view matrices, and leaves the matrix mode at GL_MODELVIEW.
void loadMatrices(const glm::mat4& projection, const glm::mat4& modelView);

// setLighting() and setCutaway() overwrite the model-view matrix.
void setLighting(const Lighting& lighting, const Camera& camera);
void setCutaway(const Cutaway& cutaway, const Camera& camera);

void setSeparateSpecular(bool separate);
void setShading(Shading shading);

// Sets the front and back material, the colour-material state and its current colour.
void setMaterial(const Material& material);

}  // namespace burnish
