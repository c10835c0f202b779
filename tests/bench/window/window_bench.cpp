// Measures the latency of the real window at 1920x1080, from a mouse event until the resulting frame has been painted
// and submitted to the display. Run it on a screen at least that large:
//
//     xvfb-run -s '-screen 0 1920x1080x24' build/test/bin/window_bench [TRIANGLES...]
#include "models/library/default_scene.h"
#include "models/shapes/surface.h"
#include "preview/progressive_renderer.h"
#include "ui/editor.h"
#include "ui/explorer/probe/probe_tool.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>

#include <ctime>
#include <print>

namespace burnish {
namespace {

constexpr int timedFrameCount = 41;

Scene makeRippledSphereScene(int triangleCount) {
    const Surface sphere =
        revolveProfile([](double v) { return glm::dvec2(std::sin(v * twoPi / 2), -std::cos(v * twoPi / 2)); });
    const Surface rippled = [&](double u, double v) {
        return sphere(u, v) * (1 + 0.02 * std::sin(12 * twoPi * u) * std::sin(6 * twoPi * v));
    };
    const int rowCount = int(std::lround(std::sqrt(triangleCount / 4.0)));
    Mesh mesh;
    addSurface(mesh, rippled, 2 * rowCount, rowCount);
    Model model{.parts = {{.mesh = makeSharedMesh(std::move(mesh))}},
                .materials = {makeDefaultScene().model.materials.first()}};
    model.updateBounds();
    return makeSceneWithModel(model);
}

double computeMedian(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void runEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

class Bench {
public:
    explicit Bench(int triangleCount)
        : editor_(makeRippledSphereScene(triangleCount)), viewport_(*editor_.window().findChild<Viewport*>()) {
        QObject::connect(&viewport_.progressiveRenderer(), &ProgressiveRenderer::updated, &viewport_,
                         [this] { ++updateCount_; });
        QObject::connect(&viewport_, &Viewport::painted, &viewport_, [this] { paintedUpdateCount_ = updateCount_; });
        editor_.window().setGeometry(0, 0, 1920, 1080);
        editor_.window().show();
        waitUntilIdle();
        runEventLoop(1000);  // Lets the thumbnails finish rendering.
    }

    Viewport& viewport() { return viewport_; }

    QWidget& findShininessSlider() {
        const auto fields = editor_.window().findChildren<NumberField*>();
        return **std::ranges::find(fields, "Shininess, front", &QWidget::accessibleName);
    }

    // Prints the medians of the total latency, the render time and the application's overhead.
    void measureDrag(const char* name, QWidget& widget, int delayMs = 4) {
        QWindow* window = editor_.window().windowHandle();
        const QPoint start = widget.mapTo(&editor_.window(), widget.rect().center());
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        waitUntilIdle();  // Otherwise the first timed frame could result from an earlier event.
        std::vector<double> latenciesMs;
        std::vector<double> renderTimesMs;
        std::vector<double> overheadsMs;
        for (int frame = 0; frame < (delayMs > 100 ? timedFrameCount / 4 : timedFrameCount); ++frame) {
            runEventLoop(delayMs);
            const int previousUpdateCount = updateCount_;
            QElapsedTimer clock;
            clock.start();
            QTest::mouseMove(window, start - QPoint(10 + 3 * (frame % 8), 0));
            while (paintedUpdateCount_ <= previousUpdateCount)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            latenciesMs.push_back(double(clock.nsecsElapsed()) / 1e6);
            renderTimesMs.push_back(double(viewport_.progressiveRenderer().drawingTime().count()) / 1e6);
            overheadsMs.push_back(latenciesMs.back() - renderTimesMs.back());
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, start);
        std::println("  {:<22} {:7.2f} ms = renderer {:7.2f} + app {:5.2f}", name, computeMedian(latenciesMs),
                     computeMedian(renderTimesMs), computeMedian(overheadsMs));
    }

    // Measures the latency from a click on the model until the probe's equation and vectors have been painted.
    void measureProbe() {
        MainWindow& window = editor_.window();
        window.showPanel("probe");
        runEventLoop(500);
        waitUntilIdle();
        const auto& probe = *window.findChild<ProbeTool*>();
        std::vector<double> latenciesMs;
        for (int click = 0; click < timedFrameCount; ++click) {
            runEventLoop(20);
            const QPoint position =
                viewport_.mapTo(&window, viewport_.rect().center() + QPoint(5 * click - 100, click % 2 * 90));
            QElapsedTimer clock;
            clock.start();
            QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, position);
            while (!probe.isUpToDate()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents();
            latenciesMs.push_back(double(clock.nsecsElapsed()) / 1e6);
        }
        std::println("  {:<22} {:7.2f} ms", "probe, click", computeMedian(latenciesMs));
        measureDrag("slider, while probing", findShininessSlider());
        for (const char* panel : {"terms", "plots"}) {
            window.showPanel(panel);
            runEventLoop(500);
            measureDrag(qPrintable(QString("slider, with ") + panel), findShininessSlider());
        }
    }

    // Returns the elapsed time in milliseconds.
    qint64 waitUntilIdle() {
        QElapsedTimer clock;
        clock.start();
        while (!viewport_.isUpToDate()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return clock.elapsed();
    }

private:
    Editor editor_;
    Viewport& viewport_;
    int updateCount_ = 0;
    int paintedUpdateCount_ = 0;
};

void runBenchmark(int triangleCount) {
    Bench bench(triangleCount);
    std::println("{} triangles, viewport {}x{}", triangleCount, bench.viewport().width(), bench.viewport().height());
    bench.measureDrag("slider", bench.findShininessSlider());
    bench.measureDrag("orbit", bench.viewport());
    bench.measureDrag("orbit, while refining", bench.viewport(), 130);
    std::println("  {:<22} {:4} ms after the last frame", "antialiased", bench.waitUntilIdle());
    runEventLoop(500);
    const std::clock_t cpuTimeBefore = std::clock();
    runEventLoop(1000);
    std::println("  {:<22} {:7.2f} ms of processor time a second", "idle",
                 1e3 * double(std::clock() - cpuTimeBefore) / CLOCKS_PER_SEC);
    bench.measureProbe();
}

}  // namespace
}  // namespace burnish

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // Isolates the benchmark from the user's layout and recovery files.
    QStandardPaths::setTestModeEnabled(true);
    burnish::prepareApplication();
    const QStringList counts = argc > 1 ? QApplication::arguments().mid(1) : QStringList{"10000", "1000000", "5000000"};
    for (const QString& count : counts) burnish::runBenchmark(std::max(count.toInt(), 16));
}
