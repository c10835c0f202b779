// The state tables of section 6.2 for one context. Used by glGet, glIsEnabled, glEnable and the attribute stacks.
#pragma once

#include "api/context/values.h"

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

namespace burnish::gl {

// Attribute group mask: the glPushAttrib bits in the low 32 bits, the glPushClientAttrib bits in the high 32 bits.
using AttributeGroups = std::uint64_t;
inline constexpr AttributeGroups noGroup = 0;

constexpr AttributeGroups toClientGroups(GLbitfield mask) { return AttributeGroups(mask) << 32; }

// Stores the address of each registered variable, so the variable must stay valid while the table is in use.
class StateTable {
public:
    using RestoreCallback = std::function<void()>;

    struct Snapshot {
        AttributeGroups groups = 0;
        std::vector<std::byte> bytes;
        std::vector<RestoreCallback> restoreCallbacks;
    };

    // Registers a capability for glEnable. The flag is saved by GL_ENABLE_BIT as well as by `groups`.
    void registerCapability(GLenum name, AttributeGroups groups, bool& enabled);

    // Registers a capability for glEnableClientState.
    void registerClientCapability(GLenum name, bool& enabled);

    template <class T>
    void registerVariable(GLenum name, AttributeGroups groups, T& value) {
        addVariableGetter(name, &value, [](const void* data) { return QueryResult(*static_cast<const T*>(data)); });
        registerSavedState(groups, value);
    }

    // Registers a colour, normal or depth variable; see QueryResult::makeNormalized.
    template <class T>
    void registerNormalized(GLenum name, AttributeGroups groups, T& value) {
        addVariableGetter(name, &value,
                          [](const void* data) { return QueryResult::makeNormalized(*static_cast<const T*>(data)); });
        registerSavedState(groups, value);
    }

    void registerConstant(GLenum name, const QueryResult& values);
    void registerGetter(GLenum name, std::function<QueryResult()> compute);

    // Registers state that the attribute stacks save and restore but that is not queried through glGet.
    template <class T>
        requires std::is_trivially_copyable_v<T>
    void registerSavedState(AttributeGroups groups, T& value) {
        addSavedRange(groups, std::as_writable_bytes(std::span(&value, 1)));
    }

    // Registers state that a byte copy cannot save. `save` returns a callback that restores the state; the callback
    // runs after the byte-copied state has been restored.
    void registerSaveCallback(AttributeGroups groups, std::function<RestoreCallback()> save);

    // getValues, isEnabled and setEnabled raise GL_INVALID_ENUM if `name` is not registered.
    QueryResult getValues(GLenum name) const;
    bool isEnabled(GLenum name) const;
    void setEnabled(GLenum name, bool client, bool enabled);

    Snapshot saveGroups(AttributeGroups groups) const;
    void restoreGroups(const Snapshot& snapshot);

private:
    struct Capability {
        bool* enabled;
        bool client;
    };

    void addVariableGetter(GLenum name, const void* data, QueryResult (*read)(const void*));
    void addSavedRange(AttributeGroups groups, std::span<std::byte> bytes);

    std::unordered_map<GLenum, std::function<QueryResult()>> getters_;
    std::unordered_map<GLenum, Capability> capabilities_;
    std::vector<std::pair<AttributeGroups, std::span<std::byte>>> savedRanges_;
    std::vector<std::pair<AttributeGroups, std::function<RestoreCallback()>>> saveCallbacks_;
};

}  // namespace burnish::gl
