#include "monkey/resource_usage.h"

#include <malloc.h>
#include <QApplication>
#include <QPixmapCache>
#include <QWidget>

#include <algorithm>
#include <numeric>

// AddressSanitizer has its own heap. GCC ships no header that declares this function.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" [[gnu::weak, gnu::visibility("default")]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace burnish::test {
namespace {

std::size_t getAllocatedHeapBytes() {
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// A ColorPicker is created lazily, at any point in the run, and a TaskPanel's number of children depends on its lesson.
// Their descendants are therefore not counted.
bool isExcludedFromCount(const QObject* object) {
    const QObject* owner = object->parent();
    return owner && (owner->inherits("burnish::ColorPicker") || owner->inherits("burnish::TaskPanel") ||
                     isExcludedFromCount(owner));
}

ResourceUsage computeMinimumUsage(const QList<ResourceUsage>& series) {
    ResourceUsage minimum = series.first();
    for (const ResourceUsage& other : series) {
        minimum.heapKilobytes = std::min(minimum.heapKilobytes, other.heapKilobytes);
        for (auto [type, count] : minimum.objectCounts.asKeyValueRange())
            count = std::min(count, other.objectCounts.value(type));
    }
    return minimum;
}

}  // namespace

ResourceUsage ResourceUsage::measureCurrent() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QPixmapCache::clear();
    ResourceUsage usage{qint64(getAllocatedHeapBytes() / 1024)};
    QObjectList objects = qApp->findChildren<QObject*>();
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (!window->parent()) objects << window << window->findChildren<QObject*>();
    }
    objects.removeIf(isExcludedFromCount);
    for (const QObject* object : std::as_const(objects)) ++usage.objectCounts[object->metaObject()->className()];
    return usage;
}

int ResourceUsage::countObjects() const { return std::accumulate(objectCounts.begin(), objectCounts.end(), 0); }

ResourceUsage computeUsageGrowth(const QList<ResourceUsage>& series) {
    const ResourceUsage baseline = computeMinimumUsage(series.first(series.size() / 2));
    ResourceUsage growth = computeMinimumUsage(series.last(series.size() / 2));
    growth.heapKilobytes -= baseline.heapKilobytes;
    for (auto [type, count] : growth.objectCounts.asKeyValueRange()) count -= baseline.objectCounts.value(type);
    growth.objectCounts.removeIf([](const QMap<QString, int>::iterator& type) { return type.value() <= 0; });
    return growth;
}

}  // namespace burnish::test
