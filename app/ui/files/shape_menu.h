#pragma once

class QMenu;

namespace burnish {

class MainWindow;

// Creates the menu that previews the current material on a built-in shape, or returns to the model.
QMenu* makeShapeMenu(MainWindow& window);

}  // namespace burnish
