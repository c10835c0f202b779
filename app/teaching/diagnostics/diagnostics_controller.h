#pragma once

#include "tasks/task.h"
#include "teaching/diagnostics/scene_analyzer.h"

#include <QTimer>

namespace burnish {

class RenderQueue;

// Analyses a document on the render queue's thread after each change, with a debounce delay.
class DiagnosticsController : public QObject {
    Q_OBJECT

public:
    // If `queue` is the viewport's, the model's display lists are already compiled.
    DiagnosticsController(Document& document, RenderQueue& queue, QObject* parent = nullptr);

    void setImageSize(QSize size);

    const QList<Finding>& findings() const { return findings_; }
    // Whether the fixes are valid for the current document. A camera change does not invalidate them.
    bool canApplyFixes() const { return canApplyFixes_; }
    bool isIdle() const { return !analysisTask_.isRunning() && !debounceTimer_.isActive(); }

    // Applies the fix as one undo step.
    void applyFix(qsizetype findingIndex);
    // Previews the fix of `findingIndex`, or ends the preview if it is std::nullopt.
    void previewFix(std::optional<qsizetype> findingIndex);

signals:
    void updated();

private:
    void startAnalysis();

    Document& document_;
    RenderQueue& queue_;
    std::shared_ptr<SceneAnalyzer> analyzer_ = std::make_shared<SceneAnalyzer>();
    QList<Finding> findings_;
    QSize size_;
    Camera camera_;
    QTimer debounceTimer_;
    Task<QList<Finding>> analysisTask_;
    Task<Scene> fixTask_;
    bool canApplyFixes_ = false;
    bool isPreviewing_ = false;
};

}  // namespace burnish
