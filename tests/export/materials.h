#pragma once

#include "models/export/plan.h"

namespace burnish::test {

// Returns names that could terminate a string, a comment, a tag or a line, and names that collide after sanitising.
QStringList listEdgeCaseNames();

// Returns `count` materials named from listEdgeCaseNames(), deterministic for `seed`. Some are two-sided, use
// colour-material mode, or have values outside [0, 1].
QList<Material> generateRandomMaterials(int count, unsigned seed);

ExportSubject makeMaterialsSubject(const QList<Material>& materials);

// Returns the `face` side of `material`, with the current colour in the parameters that colour-material mode tracks.
Side getEffectiveSide(const Material& material, Face face);

bool isNear(const glm::vec4& a, const glm::vec4& b, float tolerance);

// Returns an empty string if `actual` matches the plan's preview, and differs from the original in exactly the
// parameters reported as losses.
QString describeMismatches(const Side& actual, const ExportPlan& plan, int bindingIndex, Face face, float tolerance);

}  // namespace burnish::test
