#include "support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <iostream>
#include <map>

namespace burnish::test {
namespace {

std::map<QString, SuiteRunner>& getSuiteRegistry() {
    static std::map<QString, SuiteRunner> runnersByName;
    return runnersByName;
}

}  // namespace

bool registerSuite(const char* sourceFile, SuiteRunner runner) {
    return getSuiteRegistry().emplace(QFileInfo(sourceFile).baseName(), runner).second;
}

}  // namespace burnish::test

int main(int argc, char** argv) {
    const auto& suites = burnish::test::getSuiteRegistry();
    const auto suite = argc > 1 ? suites.find(argv[1]) : suites.end();
    if (suite == suites.end()) {
        std::cerr << "Specify one of these suites:\n";
        for (const auto& [name, runner] : suites) std::cerr << "  " << name.toStdString() << '\n';
        return 2;
    }

    // Tests and their child processes must never access the user's settings and presets.
    const QTemporaryDir home;
    for (const char* variableName : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(variableName, home.filePath(variableName).toUtf8());
    }
    // Tests expect English messages and decimal points, regardless of the developer's locale.
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
