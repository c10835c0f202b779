#pragma once

#include <QMap>
#include <QString>

namespace burnish::test {

// The result of every valid state query on the current context, keyed by query name. dumpState() clears the error flag.
using StateDump = QMap<QString, QList<double>>;
StateDump dumpState();

// Returns the space-separated names of the queries whose results differ between `a` and `b`.
QString listStateDifferences(const StateDump& a, const StateDump& b);

}  // namespace burnish::test
