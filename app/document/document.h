#pragma once

#include "document/history_limit.h"
#include "document/import_cache.h"
#include "document/scene_delta.h"
#include "document/stored_file.h"
#include "document/view_state.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace burnish {

class FileWatcher;
class Loader;
struct OpenResult;

using Edit = std::function<void(Scene&)>;

// Merge::Yes merges an edit into the previous undo step if their labels match, until Document::closeUndoStep().
enum class Merge { No, Yes };

enum class OnConflict { Fail, Overwrite };

// The items that the panels edit. The selection is not saved and is not in the undo history.
struct Selection {
    QList<int> materials{0};  // The last index is the current material. Empty only if the model has no materials.
    Face side = Face::Front;  // Front or Back.
    int part = -1;            // Index of the last clicked part, or -1.
    int light = 0;

    int material() const { return materials.isEmpty() ? -1 : materials.last(); }

    bool operator==(const Selection&) const = default;
};

// The open scene, with its undo history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scene scene, QObject* parent = nullptr);
    ~Document() override;

    // The unresolved scene, as it is saved and exported.
    const Scene& scene() const { return scene_; }
    QUndoStack& undoStack() { return undoStack_; }
    // Whether closing would lose data: there are unsaved edits, or the file on disk has changed or is missing.
    bool isModified() const { return hasUnsavedEdits() || fileState_ != FileState::Current; }

    // Applies `change` and pushes an undo command, unless the scene is unchanged.
    void edit(const QString& label, const Edit& change, Merge merge = Merge::No);
    void editSelectedMaterials(const QString& label, const std::function<void(Material&)>& change,
                               Merge merge = Merge::No);
    void closeUndoStep() { ++mergeId_; }
    void setHistoryByteLimit(std::size_t byteCount) { historyByteLimit_ = byteCount; }

    const Selection& selection() const { return selection_; }
    void setSelection(Selection selection);

    // View changes, which are not in the undo history. The camera, the display settings and the shape are saved.
    void setCamera(const Camera& camera);
    void changeDisplay(const std::function<void(Display&)>& change);
    void setSoloLight(std::optional<int> light);
    // Replaces the document's built-in shape, or, if it has a model file, previews the current material on the shape.
    void showShape(const Model& shape);
    void endShapePreview();
    std::optional<int> soloLight() const { return view_.soloLight; }
    const std::optional<ShapePreview>& shapePreview() const { return view_.shapePreview; }

    // Resolves the palette of a variant of scene(), and substitutes the previewed shape.
    Scene prepareForDrawing(Scene scene) const;
    // Returns prepareForDrawing(scene()), cached. Saved images are rendered from this scene.
    const Scene& getOutputScene() const;
    // Returns the viewport's scene: getOutputScene() with the preview edit and the solo light applied.
    Scene buildDisplayedScene() const;
    // Displays `preview` without committing it. An empty function or any change to the scene ends the preview.
    void setPreview(Edit preview);

    // The path of the .burnish file, or empty if the document has none.
    const QString& path() const { return storedFile_.path; }
    const StoredFile& storedFile() const { return storedFile_; }
    FileState fileState() const { return fileState_; }
    // Updates fileState() immediately, without waiting for a file system notification. Reloads a changed file if the
    // document has no edits.
    void checkStoredFile();
    // Reloads the document's file asynchronously and applies its content as an undo step.
    void revertToFile();
    const QStringList& warnings() const { return warnings_; }

    // Replaces the scene and clears the undo history.
    void reset(Scene scene, const StoredFile& file = {}, const QStringList& warnings = {});
    // Throws FileError, specifically SaveConflict if `path` is the document's file and its state is Changed.
    void save(const QString& path, OnConflict onConflict = OnConflict::Fail);

    // open() and reload() are asynchronous, and leave the document unchanged if they fail or are cancelled. `prepare`
    // modifies the opened scene before it is displayed.
    void open(const QString& path, const Edit& prepare = {});
    // Re-imports the model and keeps the edits. Creates an undo step only if `source` differs from the model's. Also
    // called when the model's files change on disk.
    void reload(const ModelSource& source);
    bool isLoading() const;
    void cancelLoading();
    // Like cancelLoading(), but does not cancel a reload.
    void cancelOpening();

signals:
    void changed(const SceneDelta& delta);  // scene() changed, other than its camera.
    void historyTrimmed();                  // The oldest undo steps were removed, to stay within the memory limit.
    void replaced();                        // Emitted by reset() and open(), after changed().
    void selectionChanged();
    void paletteOverflowed();  // An edit needed a new ramp, and the manual palette has no space for one.
    void soloLightChanged();
    void shapePreviewChanged();
    void displayedSceneChanged();  // The result of buildDisplayedScene() changed.
    void fileChanged();            // path(), fileState(), warnings() or isModified() changed.
    void saved(const QString& path);

    void opened(const QString& path);
    void loadingChanged(bool loading);
    void loadProgressed(float fraction);
    void loadFailed(const QString& message);  // Plain text that names the file and the cause.

private:
    bool hasUnsavedEdits() const;
    void markSaved(const StoredFile& file);
    void setFileState(FileState state);
    void applySnapshot(const Snapshot& from, const Snapshot& to);
    void setScene(Scene scene);
    Selection clampSelection(Selection selection) const;
    void invalidateOutput();
    void detachHistory(const Model& imported);
    void applyReloadedModel(const OpenResult& reloaded);

    // The view settings whose change marks a saved document as modified.
    struct SavedViewSettings {
        ColorMode colorMode;
        Shading shading;
        Background background;
        QString shape;

        bool operator==(const SavedViewSettings&) const = default;
    };
    SavedViewSettings getViewSettings() const;

    Scene scene_;
    mutable std::optional<Scene> outputScene_;
    Selection selection_;
    ViewState view_;
    Edit preview_;
    StoredFile storedFile_;
    FileState fileState_ = FileState::Current;
    SavedViewSettings savedViewSettings_{};
    QStringList warnings_;
    QUndoStack undoStack_;
    std::size_t historyByteLimit_ = defaultHistoryByteLimit;
    ImportCache imports_;
    int mergeId_ = 0;
    bool isOpening_ = false;  // Whether the latest load was started by open().
    bool isPushing_ = false;  // Whether a command is being applied for the first time.
    Loader* loader_;
    FileWatcher* modelWatcher_;
    FileWatcher* storedFileWatcher_;
};

}  // namespace burnish
