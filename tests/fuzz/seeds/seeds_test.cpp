#include "fuzz/json_mutation.h"
#include "fuzz/targets.h"
#include "support/suite.h"

namespace burnish::test {

// Runs the fuzz harnesses on their seeds without libFuzzer, as a regression test.
class SeedsTest : public QObject {
    Q_OBJECT

private slots:
    void propertiesHoldForTheSeeds_data() {
        QTest::addColumn<int>("number");
        for (int i = 0; i < getFuzzTargets().size(); ++i) QTest::newRow(getFuzzTargets()[i].name) << i;
    }

    void propertiesHoldForTheSeeds() {
        QFETCH(int, number);
        const FuzzTarget& target = getFuzzTargets()[number];
        int acceptedCount = 0;
        unsigned mutationSeed = 0;
        for (const QByteArray& seed : target.makeSeeds()) {
            acceptedCount += int{target.tryParse(seed)};
            target.tryParse(mutateJson(seed, ++mutationSeed).value_or(seed.left(seed.size() / 2)));
        }
        QVERIFY(acceptedCount > 0);
    }
};

BURNISH_SUITE(SeedsTest)

}  // namespace burnish::test

#include "seeds_test.moc"
