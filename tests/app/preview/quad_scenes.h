// Test scenes of emissive quads, in which the expected colour of every pixel is known.
#pragma once

#include "models/scene/scene.h"

#include <QColor>

namespace burnish::test {

// Returns a quad from -1 to 1 in x and y, facing +Z, with UVs from 0 to 1.
Mesh makeQuad(float z = 0);
Side makeEmissiveSide(const Color& color);
// Returns a material with makeEmissiveSide(color) on both sides.
Material makeEmissiveMaterial(const Color& color);

// Returns a scene with one part per mesh, which uses the material of the same index. There are no lights, and the
// background is black. In the front view, a quad covers the central half of a square image.
Scene makeTestScene(const QList<Mesh>& meshes, const QList<Material>& materials);

// Returns the largest absolute difference between corresponding channels of `a` and `b`.
float computeMaxChannelError(const glm::vec3& a, const glm::vec3& b);
// Returns whether `pixel` is within 2/255 of `color` in red, green and blue.
bool isNearColor(QRgb pixel, const glm::vec3& color);
// Returns the mean absolute difference per channel, from 0 to 255.
double computeMeanImageError(const QImage& a, const QImage& b);

inline constexpr Color red{1, 0, 0, 1};
inline constexpr Color green{0, 1, 0, 1};
inline constexpr Color blue{0, 0, 1, 1};

}  // namespace burnish::test
