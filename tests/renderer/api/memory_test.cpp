#include "allocation_limit.h"
#include "offscreen/offscreen_context.h"
#include "stress_scene.h"
#include "support/suite.h"

namespace burnish::test {

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void contextCreationHandlesAllocationFailure() {
        std::vector<std::uint8_t> bytes(4 * 64 * 64);
        for (int allocationCount = 0;; ++allocationCount) {
            const AllocationLimit limit(allocationCount);
            OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, nullptr);
            const bool succeeded = OSMesaMakeCurrent(context, bytes.data(), GL_UNSIGNED_BYTE, 64, 64);
            OSMesaDestroyContext(context);
            QVERIFY(succeeded != limit.isExceeded());
            if (succeeded) break;
        }
    }

    void drawingReportsAnyAllocationFailureAndRecovers() {
        const OffscreenContext reference(100, 100);
        defineStressScene(2000);
        drawStressScene();

        bool limitExceeded = true;
        for (int allocationCount = 0; limitExceeded; ++allocationCount) {
            const OffscreenContext context(100, 100);
            {
                const AllocationLimit limit(allocationCount);
                defineStressScene(2000);
                drawStressScene();
                limitExceeded = limit.isExceeded();
            }
            if (glGetError() != GL_OUT_OF_MEMORY) QVERIFY(context.getBytes() == reference.getBytes());
            defineStressScene(2000);
            drawStressScene();
            COMPARE_ERROR(GL_NO_ERROR);
            QVERIFY2(context.getBytes() == reference.getBytes(), qPrintable(QString::number(allocationCount)));
        }
    }
};

BURNISH_SUITE(MemoryTest)

}  // namespace burnish::test

#include "memory_test.moc"
