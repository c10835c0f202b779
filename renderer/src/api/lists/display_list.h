// Display list storage (section 5.4 of the specification).
#pragma once

#include "api/lists/list_builder.h"

#include <map>
#include <mutex>

namespace burnish::gl {

// Lists are reference-counted, so an executing list stays valid if another thread deletes or replaces it.
class DisplayLists {
public:
    // Reserves `count` consecutive names as empty lists. Returns the first name, or zero if no free range is large
    // enough.
    GLuint reserveNames(GLuint count);
    void defineList(GLuint name, DisplayList list);
    void eraseLists(GLuint first, GLuint count);
    bool contains(GLuint name) const;
    std::shared_ptr<const DisplayList> find(GLuint name) const;  // Null if `name` is undefined or only reserved.

private:
    void markUsed(std::uint64_t first, std::uint64_t end);
    void markFree(std::uint64_t first, std::uint64_t end);

    mutable std::mutex mutex_;
    std::map<GLuint, std::shared_ptr<const DisplayList>> lists_;
    std::map<std::uint64_t, std::uint64_t> usedRanges_;  // Half-open ranges of used names: first -> end.
};

struct ListState {
    std::unique_ptr<ListBuilder> builder;  // Non-null between glNewList and glEndList.
    GLuint name = 0;
    GLenum mode = 0;
    GLuint base = 0;
    int callDepth = 0;  // Nesting depth of glCallList.
};

}  // namespace burnish::gl
