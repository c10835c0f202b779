// Keeps reloads out of the undo history. After a reload, the history's snapshots hold only edits, which are applied to
// the newest import when a snapshot is restored.
#pragma once

#include "models/scene/scene.h"

namespace burnish {

// A scene in the undo history.
struct Snapshot {
    Scene scene;
    bool isDetached = false;  // The model has no geometry; ImportCache::restoreSnapshot() supplies it.
};

class ImportCache {
public:
    // Stores the unedited model `imported`, replacing the previous import of its source. All built-in shapes count as
    // one source.
    void storeImport(const Model& imported);
    void clear() { imports_.clear(); }

    // Releases the snapshot's geometry if it has the source of `imported`, which must have been stored.
    static void detachSnapshot(Snapshot& snapshot, const Model& imported);
    Scene restoreSnapshot(const Snapshot& snapshot) const;

private:
    QList<Model> imports_;
};

}  // namespace burnish
