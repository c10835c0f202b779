#include "models/export/export.h"
#include "cli/command.h"
#include "cli/output_protection.h"
#include "models/export/losses.h"
#include "models/library/default_scene.h"
#include "models/library/user_presets.h"
#include "models/platform.h"

#include <QDir>

namespace burnish {
namespace {

QString formatExportSuffixes() {
    QStringList suffixes;
    for (const ExportFormat& format : getExportFormats()) suffixes << format.suffix;
    return suffixes.join(", ");
}

// Returns the presets that the arguments name, or an empty list if they name a model or a document.
QList<Preset> readPresetsToExport(const Invocation& invocation, QStringList& warnings) {
    const QString file = invocation.getFilePath();
    if (invocation.hasOption("library")) {
        if (!file.isEmpty()) throw UsageError(Invocation::tr("--library takes the place of FILE."));
        return readUserPresets(warnings) + getBuiltInPresets();
    }
    if (file.isEmpty() && invocation.hasOption("material"))
        return {findPreset(invocation.getRequiredOption("material"), &warnings)};
    if (QFileInfo(file).isDir()) {
        QList<Preset> presets = readPresetDirectory(file, warnings);
        if (presets.isEmpty()) throw FileError(file, warnings.value(0, Invocation::tr("it holds no presets")));
        return presets;
    }
    if (detectFileKind(file) == FileKind::Preset) return {readPreset(file, &warnings)};
    return {};
}

ExportSubject selectMaterialByName(const QString& name, const ExportSubject& subject, const QString& source) {
    const QList<Material>& materials = subject.scene.model.materials;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (qsizetype i = 0; i < materials.size(); ++i) {
            if (materials[i].name.compare(name, sensitivity) != 0) continue;
            Preset preset = subject.presets.value(i);
            preset.material = materials[i];
            ExportSubject selected = ExportSubject::fromPresets({preset}, subject.scene);
            selected.otherInputPaths = subject.listInputFiles();
            return selected;
        }
    }
    throw FileError(source, Invocation::tr("it has no material called “%1”").arg(name));
}

ExportSubject buildExportSubject(const Invocation& invocation, const ExportFormat& format) {
    QStringList warnings;
    const QList<Preset> presets = readPresetsToExport(invocation, warnings);
    for (const QString& warning : std::as_const(warnings)) printError(Invocation::tr("warning: %1").arg(warning));
    ExportSubject subject = presets.isEmpty() ? ExportSubject{invocation.openScene().scene}
                                              : ExportSubject::fromPresets(presets, makeSceneWithModel({}));
    if (!presets.isEmpty()) invocation.parseSceneOptions()(subject.scene);

    const bool hasSource = !invocation.getFilePath().isEmpty() || invocation.hasOption("library");
    if (hasSource && invocation.hasOption("material")) {
        const QString source =
            invocation.hasOption("library") ? Invocation::tr("the library") : invocation.getFilePath();
        return selectMaterialByName(invocation.getRequiredOption("material"), subject, source);
    }
    // A material-only format exports just the shader ball's surface material, not those of its stand.
    if (!hasSource && presets.isEmpty() && format.geometry == ExportFormat::Geometry::Never) {
        return ExportSubject::fromPresets({{subject.scene.model.materials.first()}}, subject.scene);
    }
    return subject;
}

// Prints a percentage to stderr if it is a terminal, and erases it on destruction.
class TerminalProgress : public Progress {
public:
    TerminalProgress() {
        if (!isStderrTerminal()) return;
        report = [](float fraction) { std::fprintf(stderr, "%3.0f%%\r", 100.0 * fraction); };
    }
    ~TerminalProgress() {
        if (report) std::fputs("    \r", stderr);
    }
    Q_DISABLE_COPY_MOVE(TerminalProgress)
};

void runExportCommand(const Invocation& invocation) {
    const QString path = invocation.getRequiredOption("output");
    const ExportFormat* format = findExportFormat(path);
    if (!format) {
        throw UsageError(
            Invocation::tr("%1: The file's name must end in one of: %2.").arg(path, formatExportSuffixes()));
    }
    const bool glOptions = invocation.hasOption("lights") || invocation.hasOption("integers");
    if (glOptions && format->supportLevel != ExportFormat::SupportLevel::GlState) {
        throw UsageError(Invocation::tr("--lights and --integers are for a .c file."));
    }
    ExportSubject subject = buildExportSubject(invocation, *format);
    subject.otherInputPaths << listInputFiles(invocation, subject.scene);
    const ExportPlan plan(subject, *format,
                          {.inwardCopies = !invocation.hasOption("no-back-copy"),
                           .lights = invocation.hasOption("lights"),
                           .form = invocation.hasOption("integers") ? GlForm::Integer : GlForm::Float});
    for (const QString& loss : describeLosses(plan)) printError(Invocation::tr("%1: %2").arg(path, loss));
    if (invocation.hasOption("dry-run")) return;
    const OverwritePolicy existing =
        invocation.hasOption("replace") ? OverwritePolicy::ReplaceInputs : OverwritePolicy::Protect;
    runWithReplaceHint([&] { exportToFile(plan, path, existing, TerminalProgress()); });
}

}  // namespace

Command makeExportCommand() {
    return {
        "export",
        Invocation::tr("[FILE] -o OUT"),
        Invocation::tr("Writes materials or a model, and lists what the format loses."),
        {{{"o", "output"}, Invocation::tr("The file to write: %1.").arg(formatExportSuffixes()), Invocation::tr("OUT")},
         {"material", Invocation::tr("Only this material of FILE; without FILE, a built-in preset."),
          Invocation::tr("NAME")},
         {"library", Invocation::tr("Your presets and the built-in ones, in place of FILE.")},
         {"no-back-copy", Invocation::tr("Do not add inward-facing faces to show back materials.")},
         {"lights", Invocation::tr("Add a function for the lights to a .c file.")},
         {"integers", Invocation::tr("Use glMaterialiv in a .c file.")},
         {"replace", Invocation::tr("Replace input files, and side files that differ, such as an .mtl.")},
         {"dry-run", Invocation::tr("List the losses, and write nothing.")}},
        runExportCommand};
}

}  // namespace burnish
