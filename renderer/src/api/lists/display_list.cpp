#include "api/lists/display_list.h"

#include <cassert>
#include <limits>

namespace burnish::gl {

GLuint DisplayLists::reserveNames(GLuint count) {
    const std::scoped_lock lock(mutex_);
    std::uint64_t first = 1;
    for (const auto& [usedFirst, usedEnd] : usedRanges_) {
        if (first + count <= usedFirst) break;
        first = usedEnd;
    }
    if (first + count - 1 > std::numeric_limits<GLuint>::max()) return 0;
    markUsed(first, first + count);
    return GLuint(first);
}

void DisplayLists::defineList(GLuint name, DisplayList list) {
    auto shared = std::make_shared<const DisplayList>(std::move(list));
    const std::scoped_lock lock(mutex_);
    markUsed(name, std::uint64_t(name) + 1);
    lists_[name].swap(shared);
}

void DisplayLists::eraseLists(GLuint first, GLuint count) {
    const std::uint64_t end = std::uint64_t(first) + count;
    const std::scoped_lock lock(mutex_);
    markFree(first, end);
    auto list = lists_.lower_bound(first);
    while (list != lists_.end() && list->first < end) list = lists_.erase(list);
}

bool DisplayLists::contains(GLuint name) const {
    const std::scoped_lock lock(mutex_);
    const auto nextRange = usedRanges_.upper_bound(name);
    return nextRange != usedRanges_.begin() && name < std::prev(nextRange)->second;
}

std::shared_ptr<const DisplayList> DisplayLists::find(GLuint name) const {
    const std::scoped_lock lock(mutex_);
    const auto list = lists_.find(name);
    return list != lists_.end() ? list->second : nullptr;
}

// Merges adjacent ranges, so that the search for free names skips them in one step.
void DisplayLists::markUsed(std::uint64_t first, std::uint64_t end) {
    assert(first != 0 && first < end);
    markFree(first, end);
    auto range = usedRanges_.emplace(first, end).first;
    if (range != usedRanges_.begin() && std::prev(range)->second == first) {
        range = std::prev(usedRanges_.erase(range));
        range->second = end;
    }
    if (const auto next = usedRanges_.find(end); next != usedRanges_.end()) {
        range->second = next->second;
        usedRanges_.erase(next);
    }
}

void DisplayLists::markFree(std::uint64_t first, std::uint64_t end) {
    for (const std::uint64_t splitPoint : {first, end}) {
        const auto nextRange = usedRanges_.lower_bound(splitPoint);
        if (nextRange == usedRanges_.begin()) continue;
        std::uint64_t& previousEnd = std::prev(nextRange)->second;
        if (previousEnd <= splitPoint) continue;
        usedRanges_.emplace(splitPoint, previousEnd);
        previousEnd = splitPoint;
    }
    usedRanges_.erase(usedRanges_.lower_bound(first), usedRanges_.lower_bound(end));
}

}  // namespace burnish::gl
