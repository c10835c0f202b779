// `fuzzer --TARGET CORPUS [LIBFUZZER OPTIONS]` writes the target's seeds to the directory CORPUS and fuzzes the target.
// If CORPUS is a file, only that input is run. Without a target, the targets are listed. libFuzzer ignores arguments
// that start with two hyphens.
#include "fuzz/json_mutation.h"
#include "fuzz/targets.h"
#include "models/files/whole_file.h"

#include <QFileInfo>

#include <algorithm>
#include <iostream>
#include <utility>

namespace {

const burnish::test::FuzzTarget* selectedTarget = nullptr;

}  // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature.
int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static int applicationArgc = 1;
    static const QCoreApplication application(applicationArgc, *argv);
    const QStringList arguments(*argv, *argv + *argc);
    for (const auto& target : burnish::test::getFuzzTargets()) {
        if (arguments.value(1) == QString("--") + target.name) selectedTarget = &target;
        if (arguments.size() == 1) std::cout << target.name << '\n';
    }
    if (!selectedTarget) std::exit(arguments.size() == 1 ? 0 : 2);

    const QString corpusPath = arguments.value(2);
    if (!QFileInfo(corpusPath).isDir()) return 0;
    for (int seedCount = 0; const QByteArray& seed : selectedTarget->makeSeeds())
        burnish::writeWholeFile(corpusPath + "/seed-" + QString::number(++seedCount), seed);
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    selectedTarget->tryParse(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    const auto json =
        seed % 4 == 0 ? std::nullopt : burnish::test::mutateJson({data, static_cast<qsizetype>(size)}, seed);
    if (!json || std::cmp_greater(json->size(), maxSize)) return LLVMFuzzerMutate(data, size, maxSize);
    std::ranges::copy(*json, data);
    return json->size();
}

}  // extern "C"
