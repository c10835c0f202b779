// Benchmarks the features of the real window on one model. For each feature it prints the name, the milliseconds until
// all resulting work has finished (including antialiasing), and the longest event-loop stall in milliseconds.
//
//     xvfb-run -s '-screen 0 1920x1080x24' build/test/bin/feature_bench MODEL
#include "ui/viewport/viewport.h"
#include "window_fixture.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>

#include <ctime>
#include <print>

namespace burnish::test {
namespace {

class FeatureBench {
public:
    void measureFeatures(const QString& modelPath) {
        editor_.window().setGeometry(0, 0, 1920, 1080);
        measureAction("Show the window", [] {});
        measureAction("Open", [&] { editor_.document().open(modelPath); });
        measureAction("Select all materials, and edit them", [&] { editAllMaterials(); });
        measureAction("Undo", [&] { editor_.pressKeys(QKeySequence::Undo); });
        measureAction("Click the model", [&] { editor_.click(editor_.viewport()); });
        measureAction("Save", [&] { saveDocument(); });
        measureAction("Open the document", [&] { editor_.document().open(editor_.getTempPath("saved.burnish")); });
        measureDialog("Save image", "Save", "image.png");
        measureDialog("Export", "Export", "model");
        for (const Menu menu : {Menu::Material, Menu::View, Menu::Learn})
            measureMenuActions(editor_.window().menu(menu));
    }

private:
    void measureAction(const QString& name, const std::function<void()>& performAction) {
        constexpr int tickMs = 5;
        constexpr int idleTimeoutMs = 300;  // Longer than any intentional delay in the window.
        QElapsedTimer clock;
        qint64 lastTickMs = 0;
        qint64 lastBusyMs = 0;
        qint64 longestStallMs = 0;
        std::clock_t lastCpuTime = std::clock();
        QEventLoop loop;
        QTimer tickTimer;
        tickTimer.setTimerType(Qt::PreciseTimer);
        tickTimer.callOnTimeout([&] {
            const qint64 now = clock.elapsed();
            longestStallMs = std::max(longestStallMs, now - std::exchange(lastTickMs, now));
            const std::clock_t cpuTime = std::clock();
            if (cpuTime - std::exchange(lastCpuTime, cpuTime) > CLOCKS_PER_SEC / 1000 || editor_.document().isLoading())
                lastBusyMs = now;
            if (now - lastBusyMs > idleTimeoutMs) loop.quit();
        });
        clock.start();
        tickTimer.start(tickMs);
        performAction();
        loop.exec();
        std::println("{}\t{}\t{}", qPrintable(name), lastBusyMs, longestStallMs);
    }

    void editAllMaterials() {
        Selection selection{.materials = QList<int>(editor_.scene().model.materials.size())};
        std::ranges::iota(selection.materials, 0);
        editor_.document().setSelection(selection);
        editor_.document().editSelectedMaterials("Edit", [](Material& material) { material.front.shininess = 9; });
    }

    void saveDocument() {
        editor_.queueDialogText(editor_.getTempPath("saved.burnish"));
        editor_.pressKeys(QKeySequence::Save);
    }

    void measureDialog(const QString& item, const QString& button, const QString& file) {
        measureAction(item + ": show the dialog", [&] {
            editor_.chooseMenuItem({"File", item});
            for (QComboBox* comboBox : QApplication::activeModalWidget()->findChildren<QComboBox*>()) {
                for (const char* optionText : {"The model", ".glb"}) {
                    if (const int row = comboBox->findText(optionText, Qt::MatchContains); row >= 0)
                        comboBox->setCurrentIndex(row);
                }
            }
        });
        measureAction(item + ": write", [&] {
            editor_.queueDialogText(editor_.getTempPath(file));
            editor_.click(editor_.findWidget<QPushButton>(button, QApplication::activeModalWidget()));
        });
    }

    // Measures each action of `menu` that opens no dialog, and reverts its effect afterwards.
    void measureMenuActions(const QMenu& menu) {
        for (QAction* action : menu.actions()) {
            if (action->menu()) measureMenuActions(*action->menu());
            if (action->menu() || action->text().isEmpty() || !action->isEnabled() || action->text().endsWith(u'…'))
                continue;
            const int undoIndex = editor_.document().undoStack().index();
            const bool checked = action->isChecked();
            measureAction(action->text().remove('&'), [action] { action->trigger(); });
            editor_.document().undoStack().setIndex(undoIndex);
            if (action->isChecked() != checked) action->trigger();
            editor_.waitForImage();
        }
    }

    WindowFixture editor_;
};

}  // namespace
}  // namespace burnish::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    // Isolates the benchmark from the user's layout and recovery files.
    QStandardPaths::setTestModeEnabled(true);
    try {
        burnish::test::FeatureBench().measureFeatures(QApplication::arguments().value(1));
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return EXIT_FAILURE;
    }
}
