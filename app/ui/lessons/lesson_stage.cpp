#include "ui/lessons/lesson_stage.h"

#include "models/palette/fit.h"
#include "preview/progressive_renderer.h"
#include "teaching/lessons/attempt.h"
#include "ui/explorer/probe/vector_overlay.h"
#include "ui/theme/theme.h"
#include "ui/viewport/navigation_tool.h"
#include "ui/viewport/viewport_tool.h"
#include "ui/widgets/color_math.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>

namespace burnish {
namespace {

class LessonStage {
    Q_DECLARE_TR_FUNCTIONS(LessonStage)
};

QPointF computeCaptionPosition(const QWidget& view) { return {view.width() / 2.0, view.height() - 24.0}; }

// Marks each goal point with a ring, which does not cover the point.
class GoalMarkerTool : public ViewportTool {
public:
    using ViewportTool::ViewportTool;

    void observeAttempt(const Attempt& attempt) {
        attempt_ = &attempt;
        connect(&attempt, &Attempt::graded, &viewport(), qOverload<>(&QWidget::update));
    }

    void paint(QPainter& painter) override {
        const Lesson& lesson = attempt_->lesson();
        if (lesson.hasTargetImage())
            drawOverlayLabel(painter, computeCaptionPosition(viewport()), LessonStage::tr("Yours"));
        for (qsizetype i = 0; i < lesson.goals.size(); ++i) {
            const Grade& result = attempt_->grades().at(i);
            if (!result.probed) continue;
            const Goal& goal = lesson.goals.at(i);
            if (!goal.vectors.isEmpty()) {
                painter.save();
                VectorOverlay(*result.probed, displayedScene().camera, viewport().size(),
                              VectorOverlay::InactiveStyle::Hidden)
                    .paint(painter, result.probed->chooseVertex(), result.probed->listEnabledLights().value(0),
                           goal.vectors);
                painter.restore();
            }
            const QPointF center =
                getViewMapping().toWidget(displayedScene().camera.computeViewMatrix() * glm::vec4(*result.position, 1));
            QPainterPath ring;
            ring.addEllipse(center, 7, 7);
            painter.strokePath(ring, QPen(QColor(0, 0, 0, 170), 4));
            painter.strokePath(ring, QPen(result.met ? themeColors().accent : QColor(Qt::white), 2));
            drawOverlayLabel(painter, center - QPointF(0, 24), goal.letter);
        }
    }

private:
    const Attempt* attempt_ = nullptr;
};

class TargetView : public QWidget {
public:
    TargetView(Attempt& attempt, RenderQueue& queue)
        : attempt_(attempt), renderer_(new ProgressiveRenderer(queue, this)) {
        setAccessibleName(LessonStage::tr("Target"));
        connect(renderer_, &ProgressiveRenderer::updated, this, qOverload<>(&QWidget::update));
        connect(&attempt.document(), &Document::displayedSceneChanged, this, &TargetView::renderSolution);
    }

protected:
    void resizeEvent(QResizeEvent*) override { renderSolution(); }
    void showEvent(QShowEvent*) override { renderSolution(); }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), toDisplayColor(attempt_.answer().display.background.bottom));
        painter.drawImage(rect(), renderer_->image());
        painter.setRenderHint(QPainter::Antialiasing);
        drawOverlayLabel(painter, computeCaptionPosition(*this), accessibleName());
    }

private:
    void renderSolution() {
        if (!isVisible()) return;
        Scene scene = resolvePalette(attempt_.answer());
        scene.camera = attempt_.document().scene().camera;
        renderer_->requestFrame({scene, size() * devicePixelRatioF(), devicePixelRatioF()});
    }

    Attempt& attempt_;
    ProgressiveRenderer* renderer_;
};

}  // namespace

QWidget* makeLessonStage(Attempt& attempt) {
    auto* viewport = new Viewport(attempt.document());
    // Adds no editing tools: only the lesson's controls may modify its scene.
    const auto* navigation = viewport->addTool<NavigationTool>();
    viewport->addActions({navigation->frameAction(), navigation->viewMenu()->menuAction()});
    viewport->addTool<GoalMarkerTool>()->observeAttempt(attempt);
    auto* target = new TargetView(attempt, viewport->renderQueue());
    auto* container = new QWidget;
    auto* row = new QHBoxLayout(container);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QWidget* view : std::initializer_list<QWidget*>{viewport, target}) {
        view->setMinimumSize(200, 200);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(view, 1);
    }
    const auto updateTargetVisibility = [&attempt, target] { target->setVisible(attempt.lesson().hasTargetImage()); };
    QObject::connect(&attempt, &Attempt::started, target, updateTargetVisibility);
    updateTargetVisibility();
    return container;
}

}  // namespace burnish
