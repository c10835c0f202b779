#pragma once

#include "document/import_cache.h"

#include <QUndoCommand>

#include <functional>

namespace burnish {

// An undo command that stores the scene before and after an edit. The two snapshots share unchanged data.
class SceneCommand : public QUndoCommand {
public:
    // Changes the document from the snapshot `from` to the snapshot `to`.
    using ApplyFunction = std::function<void(const Snapshot& from, const Snapshot& to)>;

    // Consecutive commands merge if they have the same label and the same `mergeId`, unless that is -1.
    SceneCommand(const QString& label, Scene before, Scene after, int mergeId, ApplyFunction apply);

    void undo() override { apply_(after_, before_); }
    void redo() override;
    int id() const override { return mergeId_; }
    bool mergeWith(const QUndoCommand* next) override;

    // Returns a copy whose first redo() is a no-op, because the edit is already applied to the document.
    SceneCommand* cloneAsApplied(bool canMerge) const;
    // The memory, in bytes, that only this command retains.
    std::size_t getByteCount() const;

    // Const because QUndoStack gives only const access to its commands. The command's effect does not change.
    void detachSnapshots(const Model& imported) const;

private:
    mutable Snapshot before_;
    mutable Snapshot after_;
    mutable std::optional<std::size_t> byteCount_;
    int mergeId_;
    bool isAlreadyApplied_ = false;
    ApplyFunction apply_;
};

// Sets each member of `display` in which `from` and `to` differ to its value in `to`.
void applyDisplayChange(Display& display, const Display& from, const Display& to);

}  // namespace burnish
