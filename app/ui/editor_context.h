#pragma once

#include "ui/viewport/standard_tools.h"

namespace burnish {

class Document;
class MainWindow;
class Viewport;

// The objects that features share. All exist before the first feature is added, so no feature depends on another having
// been added first.
struct EditorContext {
    Document& document;
    MainWindow& window;
    Viewport& viewport;
    StandardTools viewportTools;
};

}  // namespace burnish
