#include "teaching/diagnostics/diagnostics_controller.h"

#include "models/palette/fit.h"
#include "preview/render_queue.h"

namespace burnish {
namespace {

// Longer than the pauses in a drag, whose frames must not wait for an analysis.
constexpr std::chrono::milliseconds analysisDelay(350);

// Copying the meshes of a large model is too slow for the UI thread.
bool isMeshCopyingFix(const Finding& finding) { return finding.fault == Fault::InsideOut; }

}  // namespace

DiagnosticsController::DiagnosticsController(Document& document, RenderQueue& queue, QObject* parent)
    : QObject(parent), document_(document), queue_(queue), camera_(document.scene().camera) {
    debounceTimer_.setSingleShot(true);
    debounceTimer_.setInterval(analysisDelay);
    connect(&debounceTimer_, &QTimer::timeout, this, &DiagnosticsController::startAnalysis);
    connect(&document, &Document::displayedSceneChanged, this, [this] {
        const Camera& camera = document_.scene().camera;
        if (std::exchange(camera_, camera) != camera) debounceTimer_.start();
    });
    connect(&document, &Document::changed, this, [this] {
        analysisTask_.cancel();
        fixTask_.cancel();
        isPreviewing_ = false;
        debounceTimer_.start();
        if (std::exchange(canApplyFixes_, false)) emit updated();
    });
    connect(&document, &Document::replaced, this, [this] {
        findings_.clear();
        emit updated();
    });
}

void DiagnosticsController::setImageSize(QSize size) {
    if (std::exchange(size_, size) != size) debounceTimer_.start();
}

void DiagnosticsController::startAnalysis() {
    if (size_.isEmpty()) return;
    if (analysisTask_.isRunning()) {
        debounceTimer_.start();
        return;
    }
    const auto runChecks = [analyzer = analyzer_, scene = resolvePalette(document_.scene()),
                            size = size_](Renderer& renderer) { return analyzer->analyzeScene(scene, size, renderer); };
    analysisTask_.start(queue_.createJob(runChecks), [this](const TaskResult<QList<Finding>>& findings) {
        previewFix({});
        findings_ = findings.value_or(QList<Finding>());
        canApplyFixes_ = true;
        emit updated();
    });
}

void DiagnosticsController::applyFix(qsizetype findingIndex) {
    if (!canApplyFixes_) return;
    const Finding chosen = findings_.at(findingIndex);
    previewFix({});
    const auto commitFix = [this, label = chosen.fixLabel](const Edit& change) {
        document_.edit(label, change);
        debounceTimer_.stop();
        startAnalysis();
    };
    if (!isMeshCopyingFix(chosen)) {
        commitFix(chosen.fix);
        return;
    }
    canApplyFixes_ = false;
    emit updated();
    const auto applyQuickFix = [scene = document_.scene(), change = chosen.fix](Renderer&) {
        Scene fixed = scene;
        change(fixed);
        return fixed;
    };
    fixTask_.start(queue_.createJob(applyQuickFix), [this, commitFix](const TaskResult<Scene>& fixed) {
        if (fixed) {
            commitFix([&](Scene& scene) { scene = *fixed; });
        } else {
            debounceTimer_.start();
        }
    });
}

void DiagnosticsController::previewFix(std::optional<qsizetype> findingIndex) {
    const bool shouldPreview = findingIndex && canApplyFixes_ && !isMeshCopyingFix(findings_.at(*findingIndex));
    if (std::exchange(isPreviewing_, shouldPreview) || shouldPreview)
        document_.setPreview(shouldPreview ? findings_.at(*findingIndex).fix : Edit());
}

}  // namespace burnish
