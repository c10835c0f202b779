#pragma once

namespace burnish {

class MainWindow;

// Prompts to save any unsaved changes. Returns true if the document may be replaced.
bool confirmDiscard(MainWindow& window);

}  // namespace burnish
