// Survey coordinates lie too far out for floats to hold a model's detail, so Assimp gets them less a local origin.
#pragma once

#include <QByteArray>
#include <glm/vec3.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace burnish {

// About how many points, from all through a file, settle its origin.
inline constexpr std::size_t originSampleSize = 1000;

// A place amid most of the points if that is far out, or far for their spread, and otherwise zero. Strays do not move
// it.
glm::dvec3 surveyOrigin(std::vector<glm::dvec3> points);

// Some of the points that follow the keyword, such as OBJ's `v`.
std::vector<glm::dvec3> samplePointsAfter(std::string_view keyword, std::string_view text);

// In these two, the list is of numbers between blanks, three for each point.
std::vector<glm::dvec3> samplePointsIn(std::string_view list);
QByteArray shiftedPoints(std::string_view list, const glm::dvec3& origin);

// A far translation goes to Assimp in two nodes: its coarse part in one, and the rest in that node's only child, which
// has this name. They are joined again afterwards.
inline constexpr std::string_view continuationName = "$$$rest";

// Whole numbers that floats hold exactly, or zero for a translation that is not far.
glm::dvec3 coarsePart(const glm::dvec3& translation);
// Without exponents, with which Assimp's arithmetic is inexact.
QByteArray coarseText(const glm::dvec3& coarse);

}  // namespace burnish
