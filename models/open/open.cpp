#include "models/open/open.h"

#include "models/files/document_file.h"
#include "models/files/edits.h"
#include "models/files/file_finder.h"
#include "models/files/paths.h"
#include "models/import/import.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/shapes/shapes.h"

#include <QDir>

namespace burnish {
namespace {

enum class OnImportFailure { Throw, Record };

Model loadModel(const ModelSource& source, const QString& documentPath, OnImportFailure onFailure,
                const Progress& progress, QStringList& warnings) {
    if (source.path.isEmpty()) {
        std::optional<Model> shape = makeShape(source.shape);
        if (!shape)
            throw FileError(
                documentPath,
                FileError::tr("it names no model file, and “%1” is not a built-in shape").arg(source.shape));
        shape->source = source;
        return *shape;
    }
    try {
        return importModel(source, progress, warnings);
    } catch (const OutOfMemoryError&) {
        throw;
    } catch (const FileError& error) {
        if (onFailure == OnImportFailure::Throw) throw;
        warnings << FileError::tr("The model “%1” could not be opened: %2.").arg(source.path, error.cause());
        return {.source = source, .files = {source.path}, .importFailure = ImportFailure{error.cause()}};
    }
}

// Loads the scene's model from its source, and applies `edits` to it.
OpenResult loadModelWithEdits(Scene scene, const Edits& edits, const QString& documentPath, OnImportFailure onFailure,
                              const Progress& progress) {
    QStringList warnings;
    const Model imported = loadModel(scene.model.source, documentPath, onFailure, progress, warnings);
    scene.model = imported;
    warnings << applyEdits(scene.model, edits, documentPath);
    warnings.removeDuplicates();
    return {scene, warnings, imported};
}

// A file that may be the document's missing model, or the empty string.
QString findModelCandidate(const ModelSource& source, const QString& documentPath) {
    if (QFileInfo::exists(source.path)) return {};
    // A document's path to its model may be valid only lexically, from the link through which it was saved.
    const QString storedPath = makeStoredPath(source.path, documentPath);
    QString lexicalPath = QDir::cleanPath(QFileInfo(documentPath).absoluteDir().filePath(storedPath));
    if (QFileInfo(lexicalPath).isFile()) return lexicalPath;
    return FileFinder(documentPath, source.searchDirectories).findFile(source.path).value_or(QString());
}

OpenResult openDocument(const QString& path, const Progress& progress) {
    Edits edits;
    QStringList keyWarnings;
    const Scene scene = readDocument(path, edits, &keyWarnings);
    OpenResult opened = loadModelWithEdits(scene, edits, path, OnImportFailure::Record, progress);
    opened.warnings << keyWarnings;
    if (std::optional<ImportFailure>& failure = opened.scene.model.importFailure) {
        failure->candidatePath = findModelCandidate(scene.model.source, path);
        opened.imported.importFailure = failure;
    }
    return opened;
}

OpenResult openPreset(const QString& path) {
    OpenResult opened{makeDefaultScene()};
    opened.imported = opened.scene.model;
    const Preset preset = readPreset(path, &opened.warnings);
    Material& material = opened.scene.model.materials.first();
    applyPreset(material, preset.material);
    material.name = preset.material.name;
    return opened;
}

}  // namespace

FileKind detectFileKind(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == documentSuffix) return FileKind::Document;
    return suffix == presetSuffix ? FileKind::Preset : FileKind::Model;
}

QStringList getModelSuffixes() {
    const QString all =
        "3d 3ds 3mf ac ac3d acc amf ase ask b3d blend bsp cob dae dxf enff fbx glb gltf hmp ifc ifczip iqm irr irrmesh "
        "lwo lws lxo md2 md3 md5mesh mdc mdl mesh ms3d mtl ndo nff obj off ogex pk3 ply pmx q3o q3s raw scn sib smd "
        "stl ter uc x x3d xgl xml zae zgl";
    return all.split(' ');
}

OpenResult openFile(const QString& path, const Progress& progress) {
    if (detectFileKind(path) == FileKind::Document) return openDocument(path, progress);
    if (detectFileKind(path) == FileKind::Preset) return openPreset(path);
    OpenResult opened;
    const ModelSource source{.path = makeAbsolutePath(path)};
    opened.imported = importModel(source, progress, opened.warnings);
    opened.scene = makeSceneWithModel(opened.imported);
    return opened;
}

OpenResult reloadScene(const Scene& scene, const Progress& progress) {
    const Model& model = scene.model;
    const bool failedBefore = model.importFailure && model.files.contains(model.source.path);
    return loadModelWithEdits(scene, extractEdits(model, {}), {},
                              failedBefore ? OnImportFailure::Record : OnImportFailure::Throw, progress);
}

Model transferEdits(const Model& imported, const Model& edited) {
    Model model = imported;
    applyEdits(model, extractEdits(edited, {}), {}, ImagePolicy::Reuse);
    return model;
}

void requireGeometry(const Model& model) {
    if (model.importFailure) throw FileError(model.source.path, model.importFailure->cause);
}

QStringList listFilesToWatch(const Model& model) {
    QStringList files = model.files + model.expectedFiles;
    for (const Material& material : model.materials) {
        const std::optional<Texture>& texture = material.texture;
        if (!texture || (texture->isLoaded() && !texture->image->embedded.isEmpty())) continue;
        if (QDir::isAbsolutePath(texture->path) && texture->path.size() <= maxPathLength) files << texture->path;
        if (!texture->originalPath.isEmpty()) files << texture->originalPath;
    }
    files.removeDuplicates();
    return files;
}

QStringList listMissingFiles(const Model& model) {
    QStringList files = model.missingFiles;
    if (model.importFailure && !QFileInfo::exists(model.source.path)) files << model.source.path;
    for (const Material& material : model.materials) {
        if (!material.texture || material.texture->isLoaded()) continue;
        // A file that exists but cannot be decoded is not missing. loadTextures() has its own warning for it.
        const QFileInfo file(material.texture->path);
        if (file.isRelative() || !file.isFile()) files << material.texture->path;
    }
    files.removeDuplicates();
    return files;
}

}  // namespace burnish
