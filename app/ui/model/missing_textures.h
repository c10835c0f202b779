#pragma once

namespace burnish {

class MainWindow;

// Posts a warning when the document is saved with a texture whose file is missing or unreadable.
void addMissingTextureNotices(MainWindow& window);

}  // namespace burnish
