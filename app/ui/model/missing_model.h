// Notices and actions for a document whose model file is missing or unreadable.
#pragma once

namespace burnish {

class MainWindow;

// Posts a notice when a document opens without its model, and when it is saved without it.
void addMissingModelNotices(MainWindow& window);

// Prompts for a file and imports it as the document's model, preserving the edits.
void browseForModel(MainWindow& window);

}  // namespace burnish
