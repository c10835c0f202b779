#include "models/library/default_scene.h"

#include "models/library/rigs.h"
#include "models/shapes/shapes.h"

namespace burnish {

Scene makeSceneWithModel(Model model) {
    return {.model = std::move(model), .lighting = getBuiltInRigs().first().lighting};
}

Scene makeDefaultScene() { return makeSceneWithModel(*makeShape(listBuiltInShapes().first().key)); }

}  // namespace burnish
