#include "cli/invocation.h"

#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/palette/fit.h"
#include "preview/image_job.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>

namespace burnish {
namespace {

// Indexed by StandardView.
QStringList listViewNames() { return {"front", "back", "left", "right", "top", "bottom"}; }

}  // namespace

Invocation::Invocation(const QStringList& arguments, const QList<QCommandLineOption>& commandOptions) {
    parser_.addOptions(commandOptions);
    parser_.addOptions({
        {"size", tr("The image's size in pixels (default 1280x720)."), tr("WxH")},
        {"view", tr("Frame the model from one side: %1.").arg(listViewNames().join(", ")), tr("SIDE")},
        {"front", tr("Set the front of every material: a built-in name such as gold, or a .bmat file."), tr("PRESET")},
        {"back", tr("The same for the back."), tr("PRESET")},
        {"one-sided", tr("Light back faces with the front material.")},
        {"color-index", tr("Draw in colour-index mode, with a palette fitted to the materials.")},
        {{"h", "help"}, tr("Show this help.")},
        {"version", tr("Show the version.")},
    });
    if (!parser_.parse(arguments)) throw UsageError(parser_.errorText());
    if (const QStringList files = parser_.positionalArguments(); files.size() > 1) {
        throw UsageError(tr("Expected a command and one file, but found: %1").arg(files.join(", ")));
    }
}

QCommandLineOption Invocation::makeJsonOption() { return {"json", tr("Print JSON.")}; }

QString Invocation::getRequiredOption(const QString& option) const {
    QString value = parser_.value(option);
    if (value.isEmpty()) throw UsageError(tr("The option --%1 is required.").arg(option));
    return value;
}

QString Invocation::formatOptionsHelp() const { return parser_.helpText().section('\n', 1).trimmed(); }

QSize Invocation::parseSize() const {
    if (!hasOption("size")) return {1280, 720};
    const QString text = parser_.value("size");
    const QRegularExpressionMatch match = QRegularExpression(R"(^\s*(\d+)\s*[xX×]\s*(\d+)\s*$)").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > maxImageSize) {
        throw UsageError(tr("--size takes a width and a height from 1 to %1, such as 1280x720, not \"%2\".")
                             .arg(QString::number(maxImageSize), text));
    }
    return size;
}

std::function<void(Scene&)> Invocation::parseSceneOptions() const {
    const qsizetype view = listViewNames().indexOf(parser_.value("view").toLower());
    if (hasOption("view") && view < 0) {
        throw UsageError(
            tr("--view takes one of %1, not \"%2\".").arg(listViewNames().join(", "), parser_.value("view")));
    }
    QList<std::pair<Face, Material>> presets;
    for (const auto& [option, face] : {std::pair{"front", Face::Front}, {"back", Face::Back}}) {
        if (!hasOption(option)) continue;
        QStringList warnings;
        presets.append({face, findPreset(parser_.value(option), &warnings).material});
        for (const QString& warning : std::as_const(warnings))
            printError(tr("%1: warning: %2").arg(parser_.value(option), warning));
    }

    return [view, presets, oneSided = hasOption("one-sided"), colorIndex = hasOption("color-index")](Scene& scene) {
        if (view >= 0) scene.camera.setStandardView(static_cast<StandardView>(view));
        for (const auto& [face, preset] : presets) {
            for (Material& material : scene.model.materials) applyPreset(material, preset, face);
        }
        if (oneSided) scene.lighting.model.twoSided = false;
        if (colorIndex) scene.display.colorMode = ColorMode::Index;
        // A manually edited palette is kept, unless a preset has replaced the colour indexes that refer to it.
        if (!presets.isEmpty()) resetPalette(scene);
    };
}

OpenResult Invocation::openScene() const {
    const auto applyOptions = parseSceneOptions();
    OpenResult opened =
        parser_.positionalArguments().isEmpty() ? OpenResult{makeDefaultScene()} : openFile(getFilePath());
    applyOptions(opened.scene);
    if (opened.scene.display.colorMode == ColorMode::Index && opened.scene.palette.automatic) {
        if (const QString capacityWarning = getRampSharingWarning(opened.scene); !capacityWarning.isEmpty())
            opened.warnings << capacityWarning;
    }
    for (const QString& warning : std::as_const(opened.warnings))
        printError(tr("%1: warning: %2").arg(getFilePath(), warning));
    return opened;
}

void printOutput(const QString& text) {
    const QByteArray line = text.trimmed().toLocal8Bit() + '\n';
    if (std::fputs(line.constData(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw FileError(Invocation::tr("standard output"), qt_error_string());
    }
}

void printOutput(const QJsonObject& json) { printOutput(QString::fromUtf8(QJsonDocument(json).toJson())); }

void printError(const QString& message) { std::fprintf(stderr, "burnish: %s\n", message.toLocal8Bit().constData()); }

}  // namespace burnish
