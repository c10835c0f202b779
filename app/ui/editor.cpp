#include "ui/editor.h"

#include "models/library/default_scene.h"
#include "models/library/translations.h"
#include "ui/display_guard.h"
#include "ui/features.h"
#include "ui/theme/theme.h"
#include "ui/viewport/standard_tools.h"
#include "ui/viewport/viewport.h"
#include "ui/window/interface_size.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace burnish {

Editor::Editor(Scene scene, const EditorOptions& options) : document_(std::move(scene)) {
    // The file is read while the window is built.
    if (!options.path.isEmpty()) document_.open(options.path, options.initialEdit);
    window_ = std::make_unique<MainWindow>(document_);
    viewport_ = new Viewport(document_);
    const StandardTools viewportTools = addStandardTools(*viewport_);
    window_->setCentralView(viewport_);
    const EditorContext context{document_, *window_, *viewport_, viewportTools};
    // Menu items and tabs appear in this order.
    for (const auto addFeature :
         {addOpenActions, addFileDropHandler, addSaveActions, addMaterials,  addExport,         addViewport,
          addLighting,    addPalette,         addLibrary,     addModelPanel, addExplorer,       addGlCode,
          addDiagnostics, addHistory,         addColorMode,   addLessons,    addLearningToggle, addLoadingProgress,
          addRecovery,    addWindowCommands,  addHelp}) {
        addFeature(context);
    }
    // With a style sheet set, Qt repolishes a widget whenever an ancestor is reparented, so the sheet is applied last.
    applyStyleSheet();
    window_->restoreLayout();
    if (options.size.isValid()) {
        window_->setWindowState(Qt::WindowNoState);
        window_->resize(options.size);
    }
}

Editor::~Editor() = default;

void prepareApplication() {
    QApplication::setApplicationName("burnish");
    QApplication::setApplicationDisplayName("Burnish");
    QApplication::setDesktopFileName("org.burnish.Burnish");
    initializeTheme();
}

int runEditor(int& argc, char** argv, const EditorOptions& options, std::unique_ptr<DisplayGuard> displayGuard) {
    applyInterfaceSize();
    const QApplication application(argc, argv);
    displayGuard.reset();
    const Translations translations;
    prepareApplication();

    Scene scene = makeDefaultScene();
    if (options.initialEdit && options.path.isEmpty()) options.initialEdit(scene);
    Editor editor(std::move(scene), options);
    editor.window().show();
    return QApplication::exec();
}

}  // namespace burnish
