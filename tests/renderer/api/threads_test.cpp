#include "offscreen/offscreen_context.h"
#include "stress_scene.h"
#include "support/suite.h"

#include <atomic>
#include <thread>

namespace burnish::test {

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void eachThreadHasItsOwnCurrentContext() {
        const OffscreenContext context;
        OSMesaContext otherThreadContext = context.handle();
        std::thread([&] { otherThreadContext = OSMesaGetCurrentContext(); }).join();
        QVERIFY(otherThreadContext == nullptr);
        QVERIFY(OSMesaGetCurrentContext() == context.handle());
    }

    void aContextMayMoveBetweenThreads() {
        OffscreenContext context(200, 150);
        defineStressScene(3000);
        drawStressScene();
        const std::vector<std::uint8_t> expected = context.getBytes();
        glClear(GL_COLOR_BUFFER_BIT);
        OSMesaMakeCurrent(nullptr, nullptr, 0, 0, 0);
        std::thread([&] {
            context.makeCurrent();
            drawStressScene();
        }).join();
        QVERIFY(context.getBytes() == expected);
    }

    void threadsDrawWhileOthersRedefineSharedObjects() {
        const OffscreenContext first(400, 300);
        defineStressScene(20000);
        drawStressScene();
        const std::vector<std::uint8_t>& expected = first.getBytes();
        QVERIFY(first.countDrawnPixels() > 400 * 300 / 2);

        std::atomic<int> matchCount = 0;
        const auto renderFrames = [&] {
            const OffscreenContext context(400, 300, OSMESA_RGBA, &first);
            for (int frame = 0; frame < 4; ++frame) {
                defineStressScene(20000);
                glDeleteLists(glGenLists(3), 3);
                drawStressScene();
                matchCount += context.getBytes() == expected && glGetError() == GL_NO_ERROR;
            }
        };
        for (std::thread& thread :
             std::array{std::thread(renderFrames), std::thread(renderFrames), std::thread(renderFrames)})
            thread.join();
        QCOMPARE(matchCount.load(), 3 * 4);
    }
};

BURNISH_SUITE(ThreadsTest)

}  // namespace burnish::test

#include "threads_test.moc"
