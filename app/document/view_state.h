#pragma once

#include "models/scene/scene.h"

#include <optional>

namespace burnish {

// Shows the current material on a built-in shape, in place of the document's model.
struct ShapePreview {
    Model shape;
    Camera modelCamera;  // Restored when the preview ends.
};

// View settings other than Scene::camera and Scene::display. Like those two, they are not in the undo history, and
// changing them affects neither the materials nor the redo stack.
struct ViewState {
    std::optional<int> soloLight;
    std::optional<ShapePreview> shapePreview;
};

}  // namespace burnish
