// Opening, reloading and saving a Document.
//
// Invariant: a save never overwrites a version of the document's file that was not opened or saved here, and the
// document is modified whenever its file differs from it.
#include "document/document.h"
#include "document/file_watcher.h"
#include "document/loader.h"
#include "document/shape_names.h"
#include "models/files/document_file.h"
#include "models/files/input_files.h"
#include "models/files/paths.h"
#include "models/palette/ramp_allocation.h"

namespace burnish {

Document::SavedViewSettings Document::getViewSettings() const {
    const Display& display = scene_.display;
    return {display.colorMode, display.shading, display.background, scene_.model.source.shape};
}

bool Document::hasUnsavedEdits() const {
    return !undoStack_.isClean() || (!path().isEmpty() && getViewSettings() != savedViewSettings_);
}

void Document::markSaved(const StoredFile& file) {
    storedFile_ = file;
    storedFileWatcher_->setFiles(file.path.isEmpty() ? QStringList() : QStringList(file.path));
    fileState_ = file.readState();
    savedViewSettings_ = getViewSettings();
    undoStack_.setClean();
    emit fileChanged();
}

void Document::setFileState(FileState state) {
    if (std::exchange(fileState_, state) != state) emit fileChanged();
}

void Document::reset(Scene scene, const StoredFile& file, const QStringList& warnings) {
    cancelLoading();
    if (file.path.isEmpty()) translateShapeNames(scene.model);
    warnings_ = warnings;
    selection_ = {.materials = {}};
    view_ = {};
    scene_.camera = scene.camera;
    setScene(std::move(scene));
    undoStack_.clear();
    imports_.clear();
    markSaved(file);

    emit replaced();
    emit selectionChanged();
    emit soloLightChanged();
    emit shapePreviewChanged();
}

void Document::save(const QString& path, OnConflict onConflict) {
    const QString resolvedPath = resolvePath(path);
    if (onConflict == OnConflict::Fail && resolvedPath == storedFile_.path &&
        storedFile_.readState() == FileState::Changed) {
        throw SaveConflict(path, tr("it has changed on disk since it was opened or saved in this window"));
    }
    requireDistinctFromInputs(resolvedPath, listInputFiles(scene_));
    Scene scene = scene_;
    if (view_.shapePreview) scene.camera = view_.shapePreview->modelCamera;
    saveDocument(scene, resolvedPath);
    markSaved(StoredFile::read(resolvedPath));
    emit saved(resolvedPath);
}

void Document::open(const QString& path, const Edit& prepare) {
    const auto readFile = [=](const Progress& progress) {
        OpenResult result = openFile(path, progress);
        if (prepare) prepare(result.scene);
        return result;
    };
    const QString resolvedPath = resolvePath(path);
    // Compute the digest first, so that a write during the load is detected as a change.
    const StoredFile file = detectFileKind(path) == FileKind::Document ? StoredFile::read(resolvedPath) : StoredFile();
    isOpening_ = true;
    loader_->start(path, readFile, [=, this, start = QDateTime::currentDateTimeUtc()](const OpenResult& result) {
        reset(result.scene, file, result.warnings);
        modelWatcher_->reportChangesSince(start);
        emit opened(resolvedPath);
    });
}

void Document::checkStoredFile() {
    const FileState state = storedFile_.readState();
    // Reverting pushes an undo command, which would discard the redo stack.
    if (state == FileState::Changed && !hasUnsavedEdits() && !undoStack_.canRedo() && !isLoading()) {
        revertToFile();
    } else {
        setFileState(state);
    }
}

void Document::revertToFile() {
    const StoredFile file = StoredFile::read(path());
    const auto readFile = [file](const Progress& progress) { return openFile(file.path, progress); };
    isOpening_ = false;
    loader_->start(file.path, readFile, [this, file, before = scene_](const OpenResult& result) {
        // The document was edited during the load.
        if (scene_.model != before.model || scene_.lighting != before.lighting || scene_.palette != before.palette) {
            setFileState(storedFile_.readState());
            return;
        }
        warnings_ = result.warnings;
        edit(tr("Changes from the file"), [&](Scene& scene) { scene = result.scene; });
        detachHistory(result.imported);
        markSaved(file);
    });
}

void Document::reload(const ModelSource& source) {
    Scene request = scene_;
    request.model.source = source;
    const auto readFile = [request](const Progress& progress) { return burnish::reloadScene(request, progress); };
    isOpening_ = false;
    loader_->start(source.path, readFile, [this, source, before = scene_.model](const OpenResult& result) {
        // An edit made during the load is missing from the result, and may have changed the model source.
        if (scene_.model == before) {
            applyReloadedModel(result);
        } else {
            reload(scene_.model.source == before.source ? source : scene_.model.source);
        }
    });
}

void Document::applyReloadedModel(const OpenResult& reloaded) {
    warnings_ = reloaded.warnings;
    const auto assignModel = [&](Scene& scene) { scene.model = reloaded.scene.model; };
    if (reloaded.scene.model.source == scene_.model.source) {
        detachHistory(reloaded.imported);
        Scene scene = scene_;
        assignModel(scene);
        updateIndexFits(scene, scene_);
        setScene(std::move(scene));
    } else {
        edit(tr("Model settings"), assignModel, Merge::Yes);
    }
    emit fileChanged();
}

bool Document::isLoading() const { return loader_->isBusy(); }

void Document::cancelLoading() { loader_->cancel(); }

void Document::cancelOpening() {
    if (isOpening_) cancelLoading();
}

}  // namespace burnish
