#include "models/scene/name_uniquifier.h"
#include "support/property.h"
#include "support/suite.h"

#include <QSet>

namespace burnish::test {

class NameUniquifierTest : public QObject {
    Q_OBJECT

private slots:
    void numberingSkipsReservedNames() {
        NameUniquifier names(Qt::CaseSensitive, "%1 (%2)");
        names.reserveName("a (2)");
        QCOMPARE(names.makeUnique("a"), "a");
        QCOMPARE(names.makeUnique("a"), "a (3)");
        QCOMPARE(names.makeUnique("a (2)"), "a (2)");
        QCOMPARE(names.makeUnique("A"), "A");
    }

    void resultsNeverCollide() {
        verifyProperty([] {
            const QStringList inputs{"a", "A", "a_2", "A_3", "a_2_2", "%2", ""};
            NameUniquifier names(Qt::CaseInsensitive);
            QSet<QString> results;
            for (int count = *rc::gen::inRange(1, 30); count > 0; --count) {
                const QString name = inputs[*rc::gen::inRange<qsizetype>(0, inputs.size())];
                const QString result = names.makeUnique(name);
                RC_ASSERT(result.startsWith(name));
                RC_ASSERT(!results.contains(result.toLower()));
                results << result.toLower();
            }
        });
    }
};

BURNISH_SUITE(NameUniquifierTest)

}  // namespace burnish::test

#include "name_uniquifier_test.moc"
