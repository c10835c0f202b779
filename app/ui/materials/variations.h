#pragma once

#include "models/scene/material.h"

#include <QList>

namespace burnish {

inline constexpr int variationStepCount = 5;

// A property of a material side that is varied in variationStepCount steps.
struct Variation {
    QString label;
    void (*apply)(Side& side, int step);
};

QList<Variation> listVariations();

}  // namespace burnish
