// Monkey test: sends random input to the main window. BURNISH_MONKEY=COUNT or BURNISH_MONKEY=COUNT,SEED sets the number
// of actions and the seed.
#include "monkey/monkey_tester.h"
#include "monkey/resource_usage.h"
#include "preview/progressive_renderer.h"
#include "preview/render_queue.h"

#include <QClipboard>
#include <QMenu>
#include <QRegularExpression>

namespace burnish::test {
namespace {

// Actions per round: in an editor that is reused across rounds, and in editors that are closed after use.
constexpr int longLivedEditorActionCount = 100;
constexpr int shortLivedEditorActionCount = 25;
constexpr int defaultMonkeyActionCount = 375;
constexpr int measuredRoundCount = 4;
constexpr qint64 maxRendererKilobytes = 160 * 1024;
// Some growth is allowed, because widgets are created lazily and the glyph and thumbnail caches fill slowly.
constexpr qint64 maxHeapGrowthKilobytes = 6144;
constexpr int maxObjectCountGrowth = 40;

QtMessageHandler previousMessageHandler = nullptr;

void filterPlatformWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("This plugin does not support")) previousMessageHandler(type, context, message);
}

// An editor and its MonkeyTester, with the last opened scene and weak references to the imported meshes.
struct EditorFixture {
    EditorFixture(const Sandbox& sandbox, ActionLog& actionLog, quint32 seed)
        : monkey(editor, sandbox, actionLog, seed) {
        QObject::connect(&editor.document(), &Document::replaced, &editor.window(), [this] {
            openedScene = editor.scene();
            if (openedScene.model.source.path.isEmpty()) return;
            for (const Part& part : std::as_const(openedScene.model.parts)) importedMeshes.emplace_back(part.mesh);
        });
    }

    bool hasLiveImportedMesh() {
        importedMeshes.removeIf(std::mem_fn(&std::weak_ptr<const Mesh>::expired));
        return !importedMeshes.isEmpty();
    }

    WindowFixture editor;
    MonkeyTester monkey;
    Scene openedScene = editor.scene();
    QList<std::weak_ptr<const Mesh>> importedMeshes;
};

class MonkeyTest : public QObject {
    Q_OBJECT

    void addRoundRows() const {
        QTest::addColumn<int>("round");
        for (int round = 1; round <= roundCount_; ++round) QTest::addRow("round %d", round) << round;
    }

    // Reloads and shape changes replace the model outside the undo history, so only user-editable state is compared.
    static bool haveSameEdits(const Scene& a, const Scene& b) {
        const auto findSides = [](const Scene& scene, const Material& material) {
            const QList<Material>& materials = scene.model.materials;
            const auto match = std::ranges::find(materials, material.getStableName(), &Material::getStableName);
            const Material& found = match == materials.end() ? material : *match;
            return std::tuple(found.front, found.back, found.linked, found.colorMaterial);
        };
        const auto isSameInBoth = [&](const Material& material) {
            return findSides(a, material) == findSides(b, material);
        };
        return a.lighting == b.lighting && a.palette == b.palette &&
               std::ranges::all_of(a.model.materials, isSameInBoth);
    }

    void checkHistory() {
        Document& document = fixture_->editor.document();
        const Scene edited = document.scene();
        const int undoIndex = document.undoStack().index();
        document.undoStack().setIndex(0);
        QVERIFY(haveSameEdits(document.scene(), fixture_->openedScene));
        document.undoStack().setIndex(undoIndex);
        QVERIFY(haveSameEdits(document.scene(), edited));
        fixture_->monkey.waitUntilIdle();
    }

    // Checks that triggering each view action twice leaves the materials, the palette and the undo stack unchanged.
    void checkViewActions() {
        WindowFixture& editor = fixture_->editor;
        QUndoStack& history = editor.document().undoStack();
        const int stepCount = history.count();
        const int stepIndex = history.index();
        history.setIndex(stepIndex / 2);
        fixture_->monkey.waitUntilIdle();
        const Scene before = editor.scene();

        for (QAction* action : findViewActions(editor.window().menu(Menu::View))) {
            for (int press = 0; press < 2; ++press) {
                action->trigger();
                QVERIFY2(editor.scene().model.materials == before.model.materials, qPrintable(action->text()));
                QVERIFY2(editor.scene().palette == before.palette, qPrintable(action->text()));
                QVERIFY2(history.count() == stepCount && history.index() == stepIndex / 2, qPrintable(action->text()));
            }
        }
        history.setIndex(stepIndex);
        fixture_->monkey.waitUntilIdle();
    }

    // Returns the checkable actions of `menu` and its submenus.
    static QList<QAction*> findViewActions(const QMenu& menu) {
        QList<QAction*> actions;
        for (QAction* action : menu.actions()) {
            if (action->menu()) actions += findViewActions(*action->menu());
            if (action->isCheckable()) actions += action;
        }
        return actions;
    }

    void checkViewportImage() {
        const Document& document = fixture_->editor.document();
        const Viewport& viewport = fixture_->editor.viewport();
        Scene shown = document.buildDisplayedScene();
        if (document.soloLight()) shown.lighting = document.scene().lighting;
        QVERIFY2(shown == document.getOutputScene(), "A hover preview is still active after the pointer left");

        const RenderRequest request{viewport.buildShownScene(), viewport.imageSize(), viewport.devicePixelRatioF()};
        const QImage image = viewport.image();
        RenderQueue queue(Reuse::OneImage);
        ProgressiveRenderer reference(queue);
        reference.requestFrame(request);
        fixture_->monkey.waitWhile("the reference image", [&] { return !reference.isFinal(); });
        QCOMPARE(image, reference.image());
    }

    // A renderer retains the scratch memory of its most demanding frame, which would mask a small leak elsewhere.
    void replaceRenderers() {
        const QList<RenderQueue*> queues = fixture_->editor.window().findChildren<RenderQueue*>();
        const auto replaceRenderer = [](Renderer& renderer) { renderer = Renderer(Reuse::ManyImages); };
        for (RenderQueue* queue : queues) {
            Task<void> task;
            task.start(queue->createJob(replaceRenderer), [](const TaskResult<void>& result) { QVERIFY(result); });
            fixture_->monkey.waitWhile("the renderers to be replaced", [&] { return task.isRunning(); });
        }
    }

    // Caches fill during the first half of the run, so the last rounds of each half are compared.
    void checkResourceUsage() {
        QFETCH(int, round);
        const ResourceUsage totalUsage = ResourceUsage::measureCurrent();
        qInfo() << totalUsage.heapKilobytes << "kB," << totalUsage.countObjects() << "objects";
        const int remainingRoundsInHalf = (round <= roundCount_ / 2 ? roundCount_ / 2 : roundCount_) - round;
        if (roundCount_ < 4 * measuredRoundCount || remainingRoundsInHalf >= measuredRoundCount) return;

        if (fixture_) replaceRenderers();
        usageSamples_.append(ResourceUsage::measureCurrent());
        QCOMPARE_LE(totalUsage.heapKilobytes - usageSamples_.last().heapKilobytes, maxRendererKilobytes);
        if (round < roundCount_) return;
        const ResourceUsage growth = computeUsageGrowth(std::exchange(usageSamples_, {}));
        qInfo() << "Growth outside the renderers:" << growth.heapKilobytes << "kB and" << growth.objectCounts;
        QCOMPARE_LE(growth.heapKilobytes, maxHeapGrowthKilobytes);
        QCOMPARE_LE(growth.countObjects(), maxObjectCountGrowth);
    }

    QStringList runOptions_ =
        qEnvironmentVariable("BURNISH_MONKEY", QString::number(defaultMonkeyActionCount)).split(',');
    int roundCount_ =
        std::max(1, runOptions_.first().toInt() / (longLivedEditorActionCount + shortLivedEditorActionCount));
    quint32 seed_ = runOptions_.value(1, "1").toUInt();
    std::optional<Sandbox> sandbox_;
    std::optional<ActionLog> actionLog_;
    std::optional<EditorFixture> fixture_;
    QList<ResourceUsage> usageSamples_;

private slots:
    void initTestCase() {
        previousMessageHandler = qInstallMessageHandler(filterPlatformWarnings);
        prepareApplication();
        sandbox_.emplace();
        actionLog_.emplace(seed_);
    }

    void init() { QTest::failOnWarning(QRegularExpression(".")); }

    void cleanup() {
        if (QTest::currentTestFailed()) qInfo().noquote() << actionLog_->formatRecentActions();
    }

    void cleanupTestCase() {
        qInfo().noquote() << actionLog_->formatSummary();
        fixture_.reset();
        actionLog_.reset();
        sandbox_.reset();
    }

    void longLivedEditorIsConsistentAndLeakFree_data() { addRoundRows(); }

    void longLivedEditorIsConsistentAndLeakFree() {
        if (!fixture_) fixture_.emplace(*sandbox_, *actionLog_, seed_);
        MonkeyTester& monkey = fixture_->monkey;
        for (const int end = actionLog_->actionCount() + longLivedEditorActionCount; actionLog_->actionCount() < end;) {
            monkey.runActions(end - actionLog_->actionCount());
            fixture_->editor.window().show();
        }
        monkey.waitUntilIdle();
        checkViewportImage();
        checkHistory();
        checkViewActions();
        monkey.resetEditor();
        QTRY_VERIFY_WITH_TIMEOUT(!fixture_->hasLiveImportedMesh(), 20000);
        checkResourceUsage();
    }

    void closedEditorReleasesAllResources_data() { addRoundRows(); }

    void closedEditorReleasesAllResources() {
        for (const int end = actionLog_->actionCount() + shortLivedEditorActionCount;
             actionLog_->actionCount() < end;) {
            fixture_.reset();
            fixture_.emplace(*sandbox_, *actionLog_, seed_);
            fixture_->monkey.runActions(end - actionLog_->actionCount() - 1);
            if (fixture_->editor.window().isVisible()) fixture_->monkey.closeDuringBackgroundJob();
        }
        fixture_.reset();
        sandbox_->restoreFiles();
        QApplication::clipboard()->clear();
        QCOMPARE(findVisibleWindows(), QWidgetList());
        checkResourceUsage();
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(MonkeyTest)

}  // namespace burnish::test

#include "monkey_test.moc"
