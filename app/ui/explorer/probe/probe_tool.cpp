#include "ui/explorer/probe/probe_tool.h"

#include "preview/render_queue.h"
#include "ui/explorer/light_selector.h"
#include "ui/explorer/probe/vector_overlay.h"

#include <QMouseEvent>
#include <QtMath>
#include <glm/matrix.hpp>

namespace burnish {
namespace {

// Returns the unit-space point at the centre of `pixel` and at eye-space depth `z`.
glm::vec3 unprojectPixel(QPoint pixel, float z, const Camera& camera, QSize size) {
    const glm::vec3 eyePosition = ViewMapping(camera, size).toEye(pixel + QPointF(0.5, 0.5), {0, 0, z});
    return glm::inverse(camera.computeViewMatrix()) * glm::vec4(eyePosition, 1);
}

QPoint floorToPixel(QPointF position) { return {qFloor(position.x()), qFloor(position.y())}; }

// Returns the initial probe pixel. Prefers an off-centre hit, because at the centre N points at the viewer.
QPoint findInitialProbePixel(const RenderRequest& request, Renderer& renderer) {
    const QPoint center = QRect({}, request.size).center();
    const qreal shorterSide = std::min(request.size.width(), request.size.height());
    for (const qreal relativeRadius : {0.22, 0.1, 0.02}) {
        for (const qreal angle : {155, 25, 245, 335}) {
            const QPoint pixel = center + QLineF::fromPolar(relativeRadius * shorterSide, angle).p2().toPoint();
            if (renderer.probePixel(request.scene, request.size, pixel).hit) return pixel;
        }
    }
    return center;
}

}  // namespace

ProbeTool::ProbeTool(Viewport& viewport) : ViewportTool(viewport) {
    connect(&viewport, &Viewport::clicked, this, [this](QPointF position, Qt::MouseButton button) {
        if (isActive() && button == Qt::LeftButton) handleDrag(position);
    });
    connect(&document(), &Document::replaced, this, [this] {
        // Releases the references to the previous model.
        initialPixelSlot_.cancel();
        explanationSlot_.cancel();
        lastRequest_.reset();
        setExplanation({});
        anchor_.reset();
        refresh();
    });
    connect(&document(), &Document::displayedSceneChanged, this, &ProbeTool::refresh);
    // This signal also reports a change of the image size.
    connect(&viewport.progressiveRenderer(), &ProgressiveRenderer::updated, this, &ProbeTool::refresh);
}

void ProbeTool::setRequestedBy(const QObject* panel, bool requested) {
    if (requested) {
        requesters_.insert(panel);
    } else {
        requesters_.remove(panel);
    }
    refresh();
    viewport().update();
}

void ProbeTool::moveToPixel(QPoint pixel) {
    const Camera& camera = document().scene().camera;
    const QSize size = imageSize();
    pixel = {std::clamp(pixel.x(), 0, size.width() - 1), std::clamp(pixel.y(), 0, size.height() - 1)};
    anchor_ = unprojectPixel(pixel, -camera.distance, camera, size);
    isDepthEstimated_ = true;
    initialPixelSlot_.cancel();
    selectedVertex_.reset();
    lastRequest_.reset();
    refresh();
}

void ProbeTool::selectVertex(int vertex) {
    selectedVertex_ = vertex;
    setExplanation(explanation_);
}

void ProbeTool::setHoveredSubject(const CellSubject& subject) {
    hoveredSubject_ = subject;
    viewport().update();
}

void ProbeTool::refresh() {
    if (!isActive()) return;
    const RenderRequest request{document().buildDisplayedScene(), imageSize()};
    const Camera& camera = request.scene.camera;
    RenderQueue& queue = viewport().renderQueue();
    if (!anchor_) {
        const auto findPixel = [request](Renderer& renderer) { return findInitialProbePixel(request, renderer); };
        initialPixelSlot_.submit(queue.createJob(findPixel),
                                 [this, size = request.size](const TaskResult<QPoint>& pixel) {
                                     if (size == imageSize()) moveToPixel(pixel.value_or(QPoint()));
                                 });
        return;
    }
    const QPointF position =
        ViewMapping(camera, request.size).toWidget(camera.computeViewMatrix() * glm::vec4(*anchor_, 1));
    const bool inView = QRectF({}, request.size - QSizeF(0.01, 0.01)).contains(position);
    const QPoint pixel = inView ? floorToPixel(position) : QPoint(-1, -1);
    if (std::exchange(lastRequest_, {{request, pixel}}) == std::pair(request, pixel)) return;

    const auto runProbe = [=](Renderer& renderer) -> std::optional<Explanation> {
        if (!inView) return {};
        return explainPixel(request.scene, request.size, pixel, renderer);
    };
    const auto onResult = [this, anchor = anchor_,
                           size = request.size](const TaskResult<std::optional<Explanation>>& result) {
        const std::optional<Explanation> answer = result.value_or(std::nullopt);
        if (anchor == anchor_ && isDepthEstimated_ && answer && answer->report.hit) {
            anchor_ = unprojectPixel(answer->pixel, answer->probe().atPixel.position[2], answer->scene.camera, size);
            isDepthEstimated_ = false;
        }
        setExplanation(answer);
    };
    explanationSlot_.submit(queue.createJob(runProbe), onResult);
}

void ProbeTool::setExplanation(const std::optional<Explanation>& explanation) {
    explanation_ = explanation;
    viewport().update();
    emit explanationChanged();
}

QPointF ProbeTool::computeMarkerPosition() const {
    return getViewMapping().toWidget(displayedScene().camera.computeViewMatrix() * glm::vec4(*anchor_, 1));
}

void ProbeTool::paint(QPainter& painter) {
    if (!isActive() || !anchor_) return;
    if (explanation_ && explanation_->report.hit) {
        const int light =
            hoveredSubject_.light.value_or(findInspectedLight(explanation_->scene, document().selection().light));
        VectorOverlay(*explanation_, displayedScene().camera, viewport().size())
            .paint(painter, explanation_->chooseVertex(selectedVertex_), light, hoveredSubject_.vectors);
    }
    VectorOverlay::paintMarker(painter, computeMarkerPosition());
}

bool ProbeTool::isOverMarker(QPointF position) const {
    return isActive() && anchor_ && isOverHandle(computeMarkerPosition(), position);
}

std::optional<Qt::CursorShape> ProbeTool::getCursorAt(QPointF position) const {
    return isOverMarker(position) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

bool ProbeTool::handlePress(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !isOverMarker(event.position())) return false;
    handleDrag(event.position());
    return true;
}

void ProbeTool::handleDrag(QPointF position) { moveToPixel(floorToPixel(position * viewport().devicePixelRatioF())); }

}  // namespace burnish
