// Edits, the undo history and the view. The document's files are in document_files.cpp.
#include "document/document.h"

#include "document/file_watcher.h"
#include "document/loader.h"
#include "document/scene_command.h"
#include "models/palette/fit.h"
#include "models/palette/ramp_allocation.h"

#include <QScopedValueRollback>

namespace burnish {
namespace {

// Maps `indexes` from the list `from` to the list `to` by stable name, because a reload can reorder the materials.
QList<int> remapMaterialIndexes(QList<int> indexes, const QList<Material>& from, const QList<Material>& to) {
    QHash<QString, int> indexByName;
    for (int& index : indexes) {
        if (index >= from.size()) continue;
        const QString& name = from[index].getStableName();
        if (index < to.size() && to[index].getStableName() == name) continue;
        if (indexByName.isEmpty()) {
            for (int i = 0; i < to.size(); ++i) indexByName[to[i].getStableName()] = i;
        }
        index = indexByName.value(name, -1);
    }
    return indexes;
}

}  // namespace

Document::Document(Scene scene, QObject* parent)
    : QObject(parent),
      loader_(new Loader(this)),
      modelWatcher_(new FileWatcher(this)),
      storedFileWatcher_(new FileWatcher(this)) {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(loader_, &Loader::busyChanged, this, &Document::loadingChanged);
    connect(loader_, &Loader::progressed, this, &Document::loadProgressed);
    connect(loader_, &Loader::failed, this, &Document::loadFailed);
    connect(loader_, &Loader::failed, this, [this] { setFileState(storedFile_.readState()); });
    // Suspend the watchers during a load, because an automatic reload would cancel it.
    for (FileWatcher* watcher : {modelWatcher_, storedFileWatcher_})
        connect(loader_, &Loader::busyChanged, watcher, &FileWatcher::setSuspended);
    connect(modelWatcher_, &FileWatcher::changed, this, [this] { reload(scene_.model.source); });
    connect(storedFileWatcher_, &FileWatcher::changed, this, &Document::checkStoredFile);
    connect(storedFileWatcher_, &FileWatcher::removed, this, &Document::checkStoredFile);
    reset(std::move(scene));
}

// ~QUndoStack() clears the stack, which must not emit change signals.
Document::~Document() { undoStack_.disconnect(); }

void Document::edit(const QString& label, const Edit& change, Merge merge) {
    Scene after = scene_;
    change(after);
    const bool hasPaletteSpace = updateIndexFits(after, scene_);
    after.camera = scene_.camera;
    if (after == scene_) return;

    const QScopedValueRollback pushing(isPushing_, true);
    const int previousIndex = undoStack_.index();
    undoStack_.push(new SceneCommand(label, scene_, std::move(after), merge == Merge::Yes ? mergeId_ : -1,
                                     std::bind_front(&Document::applySnapshot, this)));
    if (undoStack_.index() > previousIndex && trimUndoStack(undoStack_, historyByteLimit_)) emit historyTrimmed();
    if (!hasPaletteSpace && scene_.display.colorMode == ColorMode::Index) emit paletteOverflowed();
}

void Document::editSelectedMaterials(const QString& label, const std::function<void(Material&)>& change, Merge merge) {
    const auto changeEachMaterial = [&](Scene& scene) {
        for (const int material : std::as_const(selection_.materials)) change(scene.model.materials[material]);
    };
    edit(label, changeEachMaterial, merge);
}

void Document::applySnapshot(const Snapshot& from, const Snapshot& to) {
    Scene scene = imports_.restoreSnapshot(to);
    scene.display = scene_.display;
    applyDisplayChange(scene.display, from.scene.display, to.scene.display);
    const bool changesSource = scene.model.source != scene_.model.source;
    const bool isNewEdit = isPushing_;
    if (!isNewEdit) closeUndoStep();
    setScene(std::move(scene));
    // Reload, because the files of an inactive source were not watched.
    if (changesSource && !isNewEdit && !scene_.model.source.path.isEmpty()) reload(scene_.model.source);
}

void Document::setScene(Scene scene) {
    scene.camera = scene_.camera;
    const Selection previousSelection = selection_;
    const bool wasModified = isModified();
    selection_.materials = remapMaterialIndexes(selection_.materials, scene_.model.materials, scene.model.materials);
    const Scene previous = std::exchange(scene_, std::move(scene));
    selection_ = clampSelection(selection_);
    const SceneDelta delta = computeSceneDelta(previous, scene_, selection_.materials);
    preview_ = {};
    if (delta.affects(SceneAspect::Geometry | SceneAspect::Materials))
        modelWatcher_->setFiles(listFilesToWatch(scene_.model));

    // Rendering is the slowest update, so it is requested first.
    invalidateOutput();
    emit changed(delta);
    if (selection_ != previousSelection) emit selectionChanged();
    if (isModified() != wasModified) emit fileChanged();
}

void Document::detachHistory(const Model& imported) {
    closeUndoStep();
    imports_.storeImport(imported);
    for (int index = 0; index < undoStack_.count(); ++index)
        static_cast<const SceneCommand*>(undoStack_.command(index))->detachSnapshots(imported);
}

Selection Document::clampSelection(Selection selection) const {
    const Model& model = scene_.model;
    selection.materials.removeIf([&](int material) { return material < 0 || material >= model.materials.size(); });
    if (selection.materials.isEmpty() && !model.materials.isEmpty()) selection.materials = {0};
    if (selection.part >= model.parts.size() || view_.shapePreview) selection.part = -1;
    return selection;
}

void Document::setSelection(Selection selection) {
    selection = clampSelection(std::move(selection));
    if (std::exchange(selection_, selection) == selection) return;
    closeUndoStep();
    if (view_.shapePreview) invalidateOutput();
    emit selectionChanged();
}

void Document::setCamera(const Camera& camera) {
    if (std::exchange(scene_.camera, camera) == camera) return;
    if (outputScene_) outputScene_->camera = camera;
    emit displayedSceneChanged();
}

void Document::changeDisplay(const std::function<void(Display&)>& change) {
    Scene scene = scene_;
    change(scene.display);
    if (scene.display != scene_.display) setScene(std::move(scene));
}

void Document::setSoloLight(std::optional<int> light) {
    if (std::exchange(view_.soloLight, light) == light) return;
    emit displayedSceneChanged();
    emit soloLightChanged();
}

void Document::showShape(const Model& shape) {
    if (scene_.model.source.path.isEmpty()) {
        Snapshot current{scene_};
        detachHistory(shape);
        ImportCache::detachSnapshot(current, shape);
        selection_.part = -1;
        setScene(imports_.restoreSnapshot(current));
        return;
    }
    view_.shapePreview = {shape, view_.shapePreview ? view_.shapePreview->modelCamera : scene_.camera};
    selection_.part = -1;
    scene_.camera.frameSphere();
    invalidateOutput();
    emit shapePreviewChanged();
}

void Document::endShapePreview() {
    if (!view_.shapePreview) return;
    scene_.camera = std::exchange(view_.shapePreview, {})->modelCamera;
    invalidateOutput();
    emit shapePreviewChanged();
}

// The shape uses the document's material list, so material indexes are valid in both.
Scene Document::prepareForDrawing(Scene scene) const {
    scene = resolvePalette(std::move(scene));
    if (!view_.shapePreview) return scene;
    Model shape = view_.shapePreview->shape;
    if (selection_.material() >= 0) {
        shape.materials = scene.model.materials;
        for (Part& part : shape.parts) part.material = selection_.material();
    }
    scene.model = shape;
    return scene;
}

void Document::invalidateOutput() {
    outputScene_.reset();
    emit displayedSceneChanged();
}

const Scene& Document::getOutputScene() const {
    if (!outputScene_) outputScene_ = prepareForDrawing(scene_);
    return *outputScene_;
}

Scene Document::buildDisplayedScene() const {
    Scene displayed = preview_ ? scene_ : getOutputScene();
    if (preview_) {
        preview_(displayed);
        updateIndexFits(displayed, scene_);
        displayed = prepareForDrawing(std::move(displayed));
    }
    if (view_.soloLight) {
        for (Light& light : displayed.lighting.lights) light.enabled = false;
        displayed.lighting.lights.at(*view_.soloLight).enabled = true;
    }
    return displayed;
}

void Document::setPreview(Edit preview) {
    preview_ = std::move(preview);
    emit displayedSceneChanged();
}

}  // namespace burnish
