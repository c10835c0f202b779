#include "ui/viewport/wipe_tool.h"

#include "preview/progressive_renderer.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace burnish {
namespace {

// Returns true if `a` and `b` come from the same imported material. A reload may change the material indexes.
bool hasSameOrigin(const Material& a, const Material& b) {
    return a.imported == b.imported || (a.imported && b.imported && a.imported->name == b.imported->name);
}

}  // namespace

WipeTool::WipeTool(Viewport& viewport)
    : ViewportTool(viewport),
      action_(makeToggleAction("compare", tr("Compare A and B"), Qt::Key_B)),
      captureAction_(makeAction({}, tr("Keep this look as A"), Qt::SHIFT | Qt::Key_B)) {
    auto* captureButton = new QPushButton(captureAction_->text());
    connect(captureButton, &QPushButton::clicked, captureAction_, &QAction::trigger);
    connect(action_, &QAction::toggled, viewport.addCard({captureButton}), &QWidget::setVisible);
    connect(action_, &QAction::toggled, this, &WipeTool::setComparing);
    connect(captureAction_, &QAction::triggered, this, &WipeTool::captureReference);
    connect(&document(), &Document::replaced, this, &WipeTool::captureReference);
    connect(&document(), &Document::displayedSceneChanged, this, &WipeTool::renderReference);
    connect(&viewport.progressiveRenderer(), &ProgressiveRenderer::updated, this, &WipeTool::renderReference);
    captureReference();
}

void WipeTool::setComparing(bool on) {
    delete std::exchange(renderer_, nullptr);
    if (!on) return;
    renderer_ = new ProgressiveRenderer(viewport().renderQueue(), this);
    connect(renderer_, &ProgressiveRenderer::updated, &viewport(), qOverload<>(&QWidget::update));
    renderReference();
}

void WipeTool::captureReference() {
    const Scene& scene = document().scene();
    materials_ = scene.model.materials;
    lighting_ = scene.lighting;
    palette_ = scene.palette;
    renderReference();
}

void WipeTool::renderReference() {
    if (!renderer_) return;
    Scene scene = document().scene();
    for (qsizetype i = 0; i < std::min(materials_.size(), scene.model.materials.size()); ++i) {
        if (hasSameOrigin(materials_.at(i), scene.model.materials[i])) scene.model.materials[i] = materials_.at(i);
    }
    scene.lighting = lighting_;
    scene.palette = palette_;
    renderer_->requestFrame(
        {document().prepareForDrawing(scene), viewport().imageSize(), viewport().devicePixelRatioF()});
}

int WipeTool::computeDividerX() const { return qRound(fraction_ * viewport().width()); }

void WipeTool::paint(QPainter& painter) {
    if (!renderer_) return;
    const int height = viewport().height();
    painter.setClipRect(0, 0, computeDividerX(), height);
    viewport().drawImage(painter, renderer_->image());
    painter.setClipping(false);
    painter.fillRect(computeDividerX(), 0, 1, height, QColor(255, 255, 255, 200));

    const QPoint handlePosition(computeDividerX(), height - 90);
    drawSlider(painter, handlePosition, 0);
    drawOverlayLabel(painter, handlePosition - QPoint(32, 0), tr("A"));
    drawOverlayLabel(painter, handlePosition + QPoint(32, 0), tr("B"));
}

std::optional<Qt::CursorShape> WipeTool::getCursorAt(QPointF position) const {
    if (!renderer_ || std::abs(position.x() - computeDividerX()) > handleRadius) return {};
    return Qt::SplitHCursor;
}

bool WipeTool::handlePress(const QMouseEvent& event) {
    return event.button() == Qt::LeftButton && getCursorAt(event.position());
}

void WipeTool::handleDrag(QPointF position) {
    fraction_ = std::clamp(position.x() / viewport().width(), 0.0, 1.0);
    viewport().update();
}

}  // namespace burnish
