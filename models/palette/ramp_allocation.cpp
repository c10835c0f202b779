#include "models/palette/ramp_allocation.h"

#include "models/palette/ramp_fit.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <bitset>
#include <ranges>

namespace burnish {
namespace {

using EntrySet = std::bitset<paletteSize>;

struct EntryRange {
    int first = 0;
    int length = 0;

    int lastEntry() const { return first + length - 1; }
};

struct SideRef {
    qsizetype materialIndex;
    Face face;

    std::size_t getToneIndex() const { return 2 * materialIndex + (face == Face::Back ? 1 : 0); }
    bool operator==(const SideRef&) const = default;
};

EntryRange getRange(const Ramp& ramp) {
    if (ramp.stops.isEmpty()) return {};
    return {ramp.stops.first().index, ramp.stops.last().index - ramp.stops.first().index + 1};
}

EntrySet toEntrySet(EntryRange range) { return EntrySet().set() >> (paletteSize - range.length) << range.first; }

EntrySet findReachableEntries(const Side& side) {
    const glm::ivec3 indexes = glm::round(glm::clamp(side.getEffectiveIndexes(), 0.0F, paletteSize - 1.0F));
    const auto [first, last] = std::minmax({indexes.x, indexes.y, indexes.z});
    return toEntrySet({first, last - first + 1});
}

EntryRange findLongestGap(const EntrySet& occupied) {
    EntryRange longest;
    for (int entry = 0, length = 0; entry < paletteSize; ++entry) {
        length = occupied[entry] ? 0 : length + 1;
        if (length > longest.length) longest = {entry - length + 1, length};
    }
    return longest;
}

bool needsRamp(const Side& side, const Side* previous) {
    if (side.getEffectiveIndexes() != Side().colorIndexes) return false;
    if (!previous) return true;
    // The user edits one index at a time, so a change of several means that the side was replaced.
    const glm::ivec3 changed = glm::notEqual(previous->getEffectiveIndexes(), side.colorIndexes);
    return changed.x + changed.y + changed.z > 1 || side.ambient != previous->ambient ||
           side.diffuse != previous->diffuse || side.specular != previous->specular ||
           side.emission != previous->emission;
}

bool differsOnlyInShininess(Side side, const Side& other) {
    return std::exchange(side.shininess, other.shininess) != other.shininess && side == other;
}

class RampAllocator {
public:
    RampAllocator(Scene& scene, const QList<SideRef>& unassigned)
        : materials_(scene.model.materials),
          ramps_(scene.palette.ramps),
          tones_(computeSceneTones(scene)),
          fitter_(tones_) {
        std::vector<bool> isUnassigned(tones_.sides.size());
        for (const SideRef& side : unassigned) isUnassigned[side.getToneIndex()] = true;
        for (qsizetype index = 0; index < materials_.size(); ++index) {
            for (const SideRef side : {SideRef{index, Face::Front}, SideRef{index, Face::Back}}) {
                if (!isUnassigned[side.getToneIndex()]) markEntriesUsed(side);
            }
        }
        // The unused entries are divided equally among the distinct colours.
        for (const SideRef& side : unassigned) {
            const Tones& tones = tones_.sides[side.getToneIndex()];
            if (pendingTones_.size() < paletteSize && !pendingTones_.contains(tones)) pendingTones_.append(tones);
        }
    }

    // Returns false if there was no space, so that the side has to share the nearest ramp.
    bool assignRamp(SideRef side) {
        const Tones& tones = tones_.sides[side.getToneIndex()];
        std::optional<Ramp> ramp = findMatchingRamp(tones);
        if (!ramp) ramp = addRamp(side, tones);
        const bool hasOwnRamp = ramp.has_value();
        if (!ramp) ramp = findNearestRamp(tones);
        pendingTones_.removeOne(tones);
        if (!ramp) return false;
        fitSide(side, *ramp);
        markEntriesUsed(side);
        return hasOwnRamp;
    }

private:
    Side& getSide(SideRef side) { return materials_[side.materialIndex].side(side.face); }

    void markEntriesUsed(SideRef side) {
        const EntrySet entries = findReachableEntries(getSide(side));
        usedEntries_ |= entries;
        if (getSide(side).indexFit.indexes) {
            fittedSides_.append(side);
        } else {
            pinnedEntries_ |= entries;
        }
    }

    void fitSide(SideRef side, const Ramp& ramp) {
        getSide(side).indexFit = fitter_.fitSide(materials_[side.materialIndex], side.face, ramp);
    }

    // The ramps that a side can be fitted to: outside the background, and not covered by a later one.
    QList<Ramp> findVisibleRamps() const {
        QList<Ramp> visible;
        EntrySet covered = toEntrySet({0, backgroundEntryCount});
        for (const Ramp& ramp : std::as_const(ramps_) | std::views::reverse) {
            const EntrySet entries = toEntrySet(getRange(ramp));
            if (entries.count() > 1 && (entries & covered).none()) visible.append(ramp);
            covered |= entries;
        }
        return visible;
    }

    std::optional<Ramp> findMatchingRamp(const Tones& tones) const {
        for (const Ramp& ramp : findVisibleRamps()) {
            if (ramp.stops == computeStops(tones, getRange(ramp).first, getRange(ramp).lastEntry())) return ramp;
        }
        return std::nullopt;
    }

    std::optional<Ramp> findNearestRamp(const Tones& tones) const {
        const QList<Ramp> ramps = findVisibleRamps();
        if (ramps.isEmpty()) return std::nullopt;
        return std::ranges::min(ramps, {}, [&](const Ramp& ramp) { return computeToneDistance(tones, toTones(ramp)); });
    }

    static Tones toTones(const Ramp& ramp) {
        const glm::vec3 shadow = ramp.stops[0].color;
        const glm::vec3 lit = ramp.stops[1].color;
        return {shadow, lit - shadow, ramp.stops.last().color - lit};
    }

    std::optional<Ramp> addRamp(SideRef side, const Tones& tones) {
        EntryRange range = findUnusedEntries();
        range.length =
            std::min(range.length, std::max(range.length / std::max(int(pendingTones_.size()), 1), minRampLength));
        if (range.length < minRampLength) range = shrinkLongestFittedRamp();
        if (range.length < minRampLength) return std::nullopt;

        const EntrySet entries = toEntrySet(range);
        ramps_.removeIf(
            [&](const Ramp& ramp) { return ramp.isFitted && (toEntrySet(getRange(ramp)) & entries).any(); });
        const Material& material = materials_[side.materialIndex];
        return ramps_.emplace_back(makeRampName(material, material.linked ? Face::FrontAndBack : side.face),
                                   computeStops(tones, range.first, range.lastEntry()), true);
    }

    // An unused ramp that the user has edited is covered only if there is no other space. It stays in the list.
    EntryRange findUnusedEntries() const {
        EntrySet occupied = usedEntries_ | toEntrySet({0, backgroundEntryCount});
        EntrySet edited;
        for (const Ramp& ramp : std::as_const(ramps_)) {
            if (!ramp.isFitted) edited |= toEntrySet(getRange(ramp));
        }
        EntrySet covered;
        for (const Ramp& ramp : std::as_const(ramps_) | std::views::reverse) {
            const EntrySet entries = toEntrySet(getRange(ramp)) & ~covered;
            if ((entries & usedEntries_).any()) occupied |= entries;
            covered |= entries;
        }
        const EntryRange free = findLongestGap(occupied | edited);
        return free.length >= minRampLength ? free : findLongestGap(occupied);
    }

    // Refits the ramp and its sides to the lower half of its entries, and returns the upper half.
    EntryRange shrinkLongestFittedRamp() {
        QList<Ramp> candidates = findVisibleRamps();
        candidates.removeIf([&](const Ramp& ramp) {
            const EntrySet entries = toEntrySet(getRange(ramp));
            return !ramp.isFitted || entries.count() < 2UZ * minRampLength || (entries & pinnedEntries_).any();
        });
        if (candidates.isEmpty()) return {};

        const auto getLength = [](const Ramp& ramp) { return getRange(ramp).length; };
        Ramp& ramp = ramps_[ramps_.lastIndexOf(std::ranges::max(candidates, {}, getLength))];
        const EntryRange whole = getRange(ramp);
        const EntryRange upperHalf{whole.first + whole.length / 2, whole.length - whole.length / 2};
        ramp.stops = computeStops(toTones(ramp), whole.first, upperHalf.first - 1);
        for (const SideRef& side : std::as_const(fittedSides_)) {
            if ((findReachableEntries(getSide(side)) & toEntrySet(whole)).any()) fitSide(side, ramp);
        }
        return upperHalf;
    }

    QList<Material>& materials_;
    QList<Ramp>& ramps_;
    SceneTones tones_;
    IndexFitter fitter_;
    EntrySet usedEntries_;
    EntrySet pinnedEntries_;  // Used by a side's stored indexes.
    QList<SideRef> fittedSides_;
    QList<Tones> pendingTones_;
};

}  // namespace

bool updateIndexFits(Scene& edited, const Scene& previous) {
    if (edited.palette.automatic || edited.model.materials == previous.model.materials) return true;
    QHash<QString, const Material*> previousMaterials;
    for (const Material& material : previous.model.materials) previousMaterials[material.getStableName()] = &material;

    QList<SideRef> unassigned;
    for (auto [index, material] : std::views::enumerate(edited.model.materials)) {
        const Material* previousMaterial = previousMaterials.value(material.getStableName());
        for (const Face face : {Face::Front, Face::Back}) {
            Side& side = material.side(face);
            const Side* previousSide = previousMaterial ? &previousMaterial->side(face) : nullptr;
            if (needsRamp(side, previousSide)) unassigned.append({index, face});
            if (previousSide && differsOnlyInShininess(side, *previousSide)) side.indexFit.suppressesHighlight = false;
        }
    }
    if (unassigned.isEmpty()) return true;

    RampAllocator allocator(edited, unassigned);
    bool hasSpace = true;
    for (const SideRef& side : std::as_const(unassigned)) {
        Material& material = edited.model.materials[side.materialIndex];
        if (!material.linked || side.face == Face::Front) hasSpace = allocator.assignRamp(side) && hasSpace;
        if (material.linked) material.back = material.front;
    }
    return hasSpace;
}

}  // namespace burnish
