// Lets one executable hold many QtTest classes: `models_tests paths_test [QTEST OPTIONS]` runs the class in
// paths_test.cpp.
#pragma once

#include <QCoreApplication>
#include <QTest>

namespace burnish::test {

using SuiteRunner = int (*)(int argc, char** argv);

bool registerSuite(const char* sourceFile, SuiteRunner runner);

template <class Suite, class Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

}  // namespace burnish::test

#define BURNISH_SUITE_WITH(Suite, Application)             \
    [[maybe_unused]] static const bool registered##Suite = \
        burnish::test::registerSuite(__FILE__, burnish::test::runSuite<Suite, Application>);

#define BURNISH_SUITE(Suite) BURNISH_SUITE_WITH(Suite, QCoreApplication)
