#pragma once

#include "document/document.h"

namespace burnish {

enum class Fault {
    NoLight,
    MisaimedSpot,
    InsideOut,
    HiddenBack,
    OverriddenEdit,
    ZeroShininess,
    CoarseMesh,
    Clipped,
    IndexesOutOfOrder,
};

// A fault detected in a scene. The strings are translated plain text.
struct Finding {
    Fault fault = Fault::NoLight;
    QString title;
    QString explanation;
    QString fixLabel;  // The text of the fix's button and undo step.
    Edit fix;          // Valid only for the scene that was analysed.
};

}  // namespace burnish
