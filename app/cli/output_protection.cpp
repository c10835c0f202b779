#include "cli/output_protection.h"

#include "models/export/export.h"
#include "models/files/input_files.h"

namespace burnish {

QStringList listInputFiles(const Invocation& invocation, const Scene& scene) {
    QList<Preset> presets;
    for (const char* option : {"front", "back"}) {
        if (invocation.hasOption(option)) presets << findPreset(invocation.getRequiredOption(option));
    }
    return ExportSubject::fromPresets(presets, scene).listInputFiles() << invocation.getFilePath();
}

void runWithReplaceHint(const std::function<void()>& write) {
    const auto addHint = [](const FileError& error) {
        return FileError(error.path(), Invocation::tr("%1. Choose another name, or add --replace.").arg(error.cause()));
    };
    try {
        write();
    } catch (const OutputIsInput& error) {
        throw addHint(error);
    } catch (const SideFilesExist& error) {
        throw addHint(error);
    }
}

}  // namespace burnish
