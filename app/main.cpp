#include "cli/command_line.h"
#include "models/platform.h"
#include "ui/display_guard.h"
#include "ui/editor.h"

int main(int argc, char** argv) {
    using namespace burnish;
    ignoreFileSizeSignal();
    const auto outcome = runCommandLine(argc, argv);
    if (const auto* editor = std::get_if<EditorRequest>(&outcome)) {
        return runEditor(argc, argv, {editor->path, editor->prepare, editor->size},
                         std::make_unique<DisplayGuard>(editor->displayError, static_cast<int>(ExitCode::BadUsage)));
    }
    return static_cast<int>(*std::get_if<ExitCode>(&outcome));
}
