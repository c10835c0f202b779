#include "document/scene_command.h"

#include "document/history_limit.h"

#include <utility>

namespace burnish {

SceneCommand::SceneCommand(const QString& label, Scene before, Scene after, int mergeId, ApplyFunction apply)
    : QUndoCommand(label),
      before_{std::move(before)},
      after_{std::move(after)},
      mergeId_(mergeId),
      apply_(std::move(apply)) {}

void SceneCommand::redo() {
    if (!std::exchange(isAlreadyApplied_, false)) apply_(before_, after_);
}

SceneCommand* SceneCommand::cloneAsApplied(bool canMerge) const {
    auto* clone = new SceneCommand(text(), {}, {}, canMerge ? mergeId_ : -1, apply_);
    clone->before_ = before_;
    clone->after_ = after_;
    clone->byteCount_ = byteCount_;
    clone->isAlreadyApplied_ = true;
    return clone;
}

std::size_t SceneCommand::getByteCount() const {
    if (!byteCount_) byteCount_ = estimateUnsharedBytes(before_.scene, after_.scene);
    return *byteCount_;
}

bool SceneCommand::mergeWith(const QUndoCommand* next) {
    if (next->text() != text()) return false;
    const auto& command = *static_cast<const SceneCommand*>(next);
    // The view may have changed between the two commands, and that change belongs to neither.
    Display display = after_.scene.display;
    applyDisplayChange(display, command.before_.scene.display, command.after_.scene.display);
    after_ = command.after_;
    byteCount_.reset();
    after_.scene.display = display;
    after_.scene.camera = before_.scene.camera;
    setObsolete(after_.scene == before_.scene);
    return true;
}

void SceneCommand::detachSnapshots(const Model& imported) const {
    ImportCache::detachSnapshot(before_, imported);
    ImportCache::detachSnapshot(after_, imported);
    byteCount_.reset();
}

void applyDisplayChange(Display& display, const Display& from, const Display& to) {
    const auto applyMembers = [&](auto... members) {
        ((display.*members = (from.*members == to.*members ? display : to).*members), ...);
    };
    applyMembers(&Display::colorMode, &Display::shading, &Display::wireframe, &Display::normals,
                 &Display::faceOrientation, &Display::cutaway, &Display::background);
}

}  // namespace burnish
