#pragma once

#include "document/document.h"

#include <QSize>

#include <memory>

namespace burnish {

class DisplayGuard;
class MainWindow;
class Viewport;

struct EditorOptions {
    QString path;      // Empty for the default scene.
    Edit initialEdit;  // Applied to the first scene, if set.
    QSize size;        // The window size; ignored if invalid.
};

// Owns a document and a main window with all features installed.
class Editor {
public:
    explicit Editor(Scene scene, const EditorOptions& options = {});
    ~Editor();

    Document& document() { return document_; }
    MainWindow& window() { return *window_; }
    Viewport& viewport() { return *viewport_; }

private:
    Document document_;
    std::unique_ptr<MainWindow> window_;
    Viewport* viewport_ = nullptr;
};

// Sets the application name, which determines its data directories, and applies the saved theme.
void prepareApplication();

// Creates the QApplication and runs the event loop until the window closes. Destroys `displayGuard` once the display is
// connected.
int runEditor(int& argc, char** argv, const EditorOptions& options, std::unique_ptr<DisplayGuard> displayGuard);

}  // namespace burnish
