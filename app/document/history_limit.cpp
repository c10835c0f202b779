#include "document/history_limit.h"

#include "document/scene_command.h"

#include <QSet>

#include <cassert>
#include <span>

namespace burnish {
namespace {

std::size_t countBytes(const Mesh& mesh) {
    return std::span(mesh.positions).size_bytes() + std::span(mesh.normals).size_bytes() +
           std::span(mesh.uvs).size_bytes() + std::span(mesh.colors).size_bytes() +
           std::span(mesh.indices).size_bytes();
}

std::size_t countBytes(const TextureImage& image) { return image.pixels.sizeInBytes() + image.embedded.size(); }

// Returns the size of `items`, plus that of each resource that `items` references and `otherItems` does not. A resource
// may be null.
template <class Item, class GetResource>
std::size_t countUnsharedBytes(const QList<Item>& items, const QList<Item>& otherItems, GetResource getResource) {
    if (items.isSharedWith(otherItems)) return 0;
    QSet<const void*> counted;
    for (const Item& item : otherItems) counted.insert(getResource(item));
    std::size_t byteCount = items.size() * sizeof(Item);
    for (const Item& item : items) {
        const auto* resource = getResource(item);
        if (!resource || counted.contains(resource)) continue;
        counted.insert(resource);
        byteCount += countBytes(*resource);
    }
    return byteCount;
}

}  // namespace

std::size_t estimateUnsharedBytes(const Scene& scene, const Scene& other) {
    const auto getMesh = [](const Part& part) { return part.mesh.get(); };
    const auto getImage = [](const Material& material) {
        return material.texture ? material.texture->image.get() : nullptr;
    };
    return sizeof(Scene) + countUnsharedBytes(scene.model.parts, other.model.parts, getMesh) +
           countUnsharedBytes(scene.model.materials, other.model.materials, getImage);
}

// QUndoStack cannot remove its oldest commands, so it is cleared and given copies of the others.
bool trimUndoStack(QUndoStack& stack, std::size_t maxByteCount) {
    assert(!stack.canRedo());
    const auto getCommand = [&](int index) { return static_cast<const SceneCommand*>(stack.command(index)); };
    int firstKept = stack.count();
    for (std::size_t byteCount = 0; firstKept > 0; --firstKept) {
        byteCount += getCommand(firstKept - 1)->getByteCount();
        if (byteCount > maxByteCount && firstKept < stack.count()) break;
    }
    if (firstKept == 0) return false;

    QList<SceneCommand*> kept;
    for (int index = firstKept; index < stack.count(); ++index)
        kept.append(getCommand(index)->cloneAsApplied(index == stack.count() - 1));
    const int cleanIndex = stack.cleanIndex() - firstKept;
    stack.clear();
    if (cleanIndex != 0) stack.resetClean();
    for (SceneCommand* command : std::as_const(kept)) {
        stack.push(command);
        if (stack.index() == cleanIndex) stack.setClean();
    }
    return true;
}

}  // namespace burnish
