#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace burnish::test {

// The heap usage and QObject counts of the process.
struct ResourceUsage {
    qint64 heapKilobytes = 0;         // Excludes the allocator's free memory.
    QMap<QString, int> objectCounts;  // By class name: windows, their children and qApp's.

    static ResourceUsage measureCurrent();
    int countObjects() const;
};

// Returns the growth from the first half of `series` to the second. Compares the minimum of each half, so that
// temporary allocations are not reported as leaks.
ResourceUsage computeUsageGrowth(const QList<ResourceUsage>& series);

}  // namespace burnish::test
