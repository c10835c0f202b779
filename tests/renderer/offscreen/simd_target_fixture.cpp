#include "offscreen/simd_target_fixture.h"

#include <hwy/targets.h>
#include <QTest>

namespace burnish::test {

void SimdTargetFixture::initTestCase_data() {
    QTest::addColumn<qint64>("target");
    for (const qint64 target : hwy::SupportedAndGeneratedTargets()) QTest::newRow(hwy::TargetName(target)) << target;
}

void SimdTargetFixture::init() {
    QFETCH_GLOBAL(const qint64, target);
    hwy::SetSupportedTargetsForTest(target);
}

void SimdTargetFixture::cleanup() { hwy::SetSupportedTargetsForTest(0); }

}  // namespace burnish::test
