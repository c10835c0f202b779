// RapidCheck properties as QtTest assertions, with a fixed seed so that failures are reproducible.
#pragma once

// RapidCheck uses std::aligned_storage, which C++23 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

#include <QTest>

#include <utility>

namespace burnish::test {

// RapidCheck prints the counterexample to the standard error.
template <class Property>
void verifyProperty(Property&& property) {
    // RapidCheck reads this variable once per process, so all properties have the same trial count.
    qputenv("RC_PARAMS", "seed=11 max_success=300");
    QVERIFY(rc::check(std::forward<Property>(property)));
}

}  // namespace burnish::test
