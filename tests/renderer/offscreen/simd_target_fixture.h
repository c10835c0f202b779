#pragma once

#include <QObject>

namespace burnish::test {

// A derived suite runs each test once for every instruction set that the CPU supports. A context selects its kernels on
// creation, so each test must create its own context.
class SimdTargetFixture : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data();
    void init();
    void cleanup();
};

}  // namespace burnish::test
