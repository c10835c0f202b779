#include "preview/image_job.h"

#include "models/library/default_scene.h"
#include "preview/outline.h"
#include "preview/progressive_renderer.h"
#include "preview/render_queue.h"
#include "preview/thumbnails.h"
#include "quad_scenes.h"
#include "support/suite.h"

#include <QSignalSpy>

namespace burnish::test {

class ImageTest : public QObject {
    Q_OBJECT

    static Scene makeSolidQuadScene(const Color& color) {
        return makeTestScene({makeQuad()}, {makeEmissiveMaterial(color)});
    }

    Renderer renderer_{Reuse::ManyImages};

private slots:
    void anEdgeIsAntialiasedAndAFaceIsExact() {
        // The camera is panned so that the quad's edge leaves a third of a pixel uncovered.
        Scene scene = makeSolidQuadScene({1, 0.2F, 0.6F, 1});
        scene.camera.pan({1.0F / 120, 0});
        const QImage image = renderImage(scene, {{40, 40}}, renderer_);
        QCOMPARE(image.pixel(20, 20), qRgb(255, 51, 153));
        QVERIFY(isNearColor(image.pixel(10, 20), glm::vec3(1, 0.2F, 0.6F) * 2.0F / 3.0F));
    }

    void tilesLeaveNoSeams() {
        const QImage untiled = renderImage(makeDefaultScene(), {{101, 75}}, renderer_);
        const QImage tiled = renderImage(makeDefaultScene(), {.size = {101, 75}, .maxTileSize = 32}, renderer_);
        QCOMPARE(tiled.size(), QSize(101, 75));
        QVERIFY(computeMeanImageError(untiled, tiled) < 0.05);
    }

    void transparentBackgroundPreservesAlpha() {
        const QImage image = renderImage(makeSolidQuadScene({1, 0, 0, 0.4F}),
                                         {.size = {40, 40}, .transparentBackground = true}, renderer_);
        QCOMPARE(image.pixelColor(2, 2).alpha(), 0);
        QVERIFY(std::abs(image.pixelColor(20, 21).alpha() - 102) <= 1 &&
                isNearColor(image.pixelColor(20, 21).rgb(), red));
    }

    void anOutlineLiesOutsideItsMaterial() {
        const QImage outline =
            drawOutline(makeSolidQuadScene(red), {{0}, Face::Front, Qt::yellow}, {40, 40}, 1, renderer_);
        QCOMPARE(outline.pixelColor(9, 20), Qt::yellow);
        for (const int x : {5, 10, 20, 29, 35}) QCOMPARE(outline.pixelColor(x, 20).alpha(), 0);
    }

    void latestRequestIsRenderedAndRefined() {
        RenderQueue queue(Reuse::ManyImages);
        ProgressiveRenderer progressive(queue);
        const QSignalSpy updates(&progressive, &ProgressiveRenderer::updated);
        Scene scene = makeDefaultScene();
        for (int step = 0; step < 100; ++step) {
            scene.camera.orbit(1, 0);
            progressive.requestFrame({scene, {64, 64}});
        }
        QTRY_VERIFY(progressive.isFinal());
        QCOMPARE(updates.size(), 3);  // The first frame, the last, and its refinement.
        QCOMPARE(progressive.image(), renderImage(scene, {{64, 64}}, renderer_));
    }

    void newRequestInterruptsRefinement() {
        RenderQueue queue(Reuse::ManyImages);
        ProgressiveRenderer progressive(queue);
        QSignalSpy updates(&progressive, &ProgressiveRenderer::updated);
        progressive.requestFrame({makeSolidQuadScene(red), {1200, 1200}});
        QVERIFY(updates.wait());
        // This job blocks the render thread, so the refinement starts but cannot finish before the new request.
        Task<void> blockingTask;
        blockingTask.start(queue.createJob([](Renderer&) { QThread::msleep(300); }), [&](const TaskResult<void>&) {
            progressive.requestFrame({makeSolidQuadScene(green), {40, 40}});
        });
        QVERIFY(updates.wait());
        QVERIFY(progressive.image().width() == 40 && isNearColor(progressive.image().pixel(20, 20), green));
    }

    void thumbnailIsStaleUntilRedrawn() {
        Thumbnails thumbnails;
        QSignalSpy ready(&thumbnails, &Thumbnails::ready);
        const Scene first = makeSolidQuadScene(red);
        const Scene second = makeSolidQuadScene(green);
        QVERIFY(thumbnails.requestImage("row", first, {20, 20}).isNull());
        QVERIFY(ready.wait());
        QVERIFY(isNearColor(thumbnails.requestImage("row", second, {20, 20}).pixel(10, 10), red));
        QVERIFY(ready.wait());
        QVERIFY(isNearColor(thumbnails.requestImage("row", second, {20, 20}).pixel(10, 10), green));
        QVERIFY(!ready.wait(100));
    }
};

BURNISH_SUITE(ImageTest)

}  // namespace burnish::test

#include "image_test.moc"
