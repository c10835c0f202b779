// The UI scale factor, for example for a projector. Qt reads it only once, at application start-up.
#pragma once

namespace burnish {

class MainWindow;

// Call before the QApplication is constructed. An existing QT_SCALE_FACTOR takes precedence.
void applyInterfaceSize();
void addInterfaceSizeMenu(MainWindow& window);

}  // namespace burnish
