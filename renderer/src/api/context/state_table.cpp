#include "api/context/state_table.h"

#include "api/context/errors.h"

#include <algorithm>

namespace burnish::gl {
namespace {

template <class Map>
const auto& findTableEntry(const Map& entries, GLenum name) {
    const auto entry = entries.find(name);
    require(entry != entries.end(), GL_INVALID_ENUM);
    return entry->second;
}

}  // namespace

void StateTable::registerCapability(GLenum name, AttributeGroups groups, bool& enabled) {
    capabilities_[name] = {&enabled, false};
    registerVariable(name, groups | GL_ENABLE_BIT, enabled);
}

void StateTable::registerClientCapability(GLenum name, bool& enabled) {
    capabilities_[name] = {&enabled, true};
    registerVariable(name, toClientGroups(GL_CLIENT_VERTEX_ARRAY_BIT), enabled);
}

void StateTable::registerConstant(GLenum name, const QueryResult& values) {
    registerGetter(name, [values] { return values; });
}

void StateTable::registerGetter(GLenum name, std::function<QueryResult()> compute) {
    getters_[name] = std::move(compute);
}

void StateTable::registerSaveCallback(AttributeGroups groups, std::function<RestoreCallback()> save) {
    saveCallbacks_.emplace_back(groups, std::move(save));
}

void StateTable::addVariableGetter(GLenum name, const void* data, QueryResult (*read)(const void*)) {
    registerGetter(name, [=] { return read(data); });
}

void StateTable::addSavedRange(AttributeGroups groups, std::span<std::byte> bytes) {
    if (groups != noGroup) savedRanges_.emplace_back(groups, bytes);
}

QueryResult StateTable::getValues(GLenum name) const { return findTableEntry(getters_, name)(); }

bool StateTable::isEnabled(GLenum name) const { return *findTableEntry(capabilities_, name).enabled; }

void StateTable::setEnabled(GLenum name, bool client, bool enabled) {
    const Capability& entry = findTableEntry(capabilities_, name);
    // glEnable also accepts the vertex array capabilities: EXT_vertex_array enabled them that way, and programs still
    // do.
    require(entry.client || !client, GL_INVALID_ENUM);
    *entry.enabled = enabled;
}

StateTable::Snapshot StateTable::saveGroups(AttributeGroups groups) const {
    Snapshot snapshot{groups};
    for (const auto& [entryGroups, bytes] : savedRanges_) {
        if (entryGroups & groups) snapshot.bytes.insert(snapshot.bytes.end(), bytes.begin(), bytes.end());
    }
    for (const auto& [entryGroups, saveCallback] : saveCallbacks_) {
        if (entryGroups & groups) snapshot.restoreCallbacks.push_back(saveCallback());
    }
    return snapshot;
}

void StateTable::restoreGroups(const Snapshot& snapshot) {
    const std::byte* next = snapshot.bytes.data();
    for (const auto& [entryGroups, bytes] : savedRanges_) {
        if ((entryGroups & snapshot.groups) == 0) continue;
        std::copy_n(next, bytes.size(), bytes.data());
        next += bytes.size();
    }
    for (const RestoreCallback& restoreCallback : snapshot.restoreCallbacks) restoreCallback();
}

}  // namespace burnish::gl
