#include "ui/viewport/navigation_tool.h"

#include <QMenu>
#include <QMouseEvent>

#include <cmath>

namespace burnish {
namespace {

constexpr float degreesPerPixel = 0.4F;
constexpr float zoomPerNotch = 1.15F;
constexpr qreal pixelsPerKey = 25;

}  // namespace

NavigationTool::NavigationTool(Viewport& viewport)
    : ViewportTool(viewport),
      frame_(makeAction("frame", tr("Frame the model"), Qt::Key_F)),
      views_(new QMenu(tr("Camera"), &viewport)) {
    viewport.installEventFilter(this);
    connect(frame_, &QAction::triggered, this, [this] { moveCamera([](Camera& camera) { camera.frameSphere(); }); });

    const QStringList names{tr("Front"), tr("Back"), tr("Left"), tr("Right"), tr("Top"), tr("Bottom")};
    for (int view = 0; view < names.size(); ++view) {
        views_->addAction(names[view], QKeySequence(Qt::Key_1 + view), this, [this, view] {
            moveCamera([view](Camera& camera) { camera.setStandardView(static_cast<StandardView>(view)); });
        });
    }
    views_->addAction(tr("Three-quarter"), Qt::Key_0, this,
                      [this] { moveCamera([](Camera& camera) { camera = {.projection = camera.projection}; }); });
    views_->addSeparator();
    QAction* orthographic = views_->addAction(tr("Orthographic"), Qt::Key_P, this, [this](bool on) {
        moveCamera(
            [on](Camera& camera) { camera.projection = on ? Projection::Orthographic : Projection::Perspective; });
    });
    orthographic->setCheckable(true);
    const auto refresh = [this, orthographic] {
        orthographic->setChecked(document().scene().camera.projection == Projection::Orthographic);
    };
    connect(&document(), &Document::displayedSceneChanged, this, refresh);
    refresh();
}

bool NavigationTool::handlePress(const QMouseEvent& event) {
    lastPosition_ = event.position();
    panning_ = event.button() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier);
    return true;
}

void NavigationTool::handleDrag(QPointF position) {
    orbitOrPan(position - std::exchange(lastPosition_, position), panning_);
}

bool NavigationTool::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::KeyPress) return handleKeyPress(*static_cast<QKeyEvent*>(event));
    if (event->type() == QEvent::Wheel) {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        const float notches = float(wheel->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep);
        zoomAt(wheel->position(), std::pow(zoomPerNotch, notches));
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() != Qt::ZoomNativeGesture) return false;
        zoomAt(gesture->position(), std::exp(float(gesture->value())));
        return true;
    }
    return false;
}

void NavigationTool::moveCamera(const std::function<void(Camera&)>& change) {
    Camera camera = document().scene().camera;
    change(camera);
    document().setCamera(camera);
}

void NavigationTool::orbitOrPan(QPointF delta, bool panning) {
    moveCamera([&](Camera& camera) {
        if (panning) {
            camera.pan(glm::vec2(delta.x(), -delta.y()) / float(getViewMapping().getShorterSide()));
        } else {
            camera.orbit(-float(delta.x()) * degreesPerPixel, float(delta.y()) * degreesPerPixel);
        }
    });
}

// Zooms by `factor`, keeping the point at `position` fixed on screen.
void NavigationTool::zoomAt(QPointF position, float factor) {
    const QPointF offset = (position - getViewMapping().center()) / getViewMapping().getShorterSide();
    const glm::vec2 centerOffset(offset.x(), -offset.y());
    moveCamera([&](Camera& camera) {
        camera.pan(-centerOffset);
        camera.zoom(factor);
        camera.pan(centerOffset);
    });
}

bool NavigationTool::handleKeyPress(const QKeyEvent& event) {
    const bool panning = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (event.key()) {
    case Qt::Key_Left: orbitOrPan({-pixelsPerKey, 0}, panning); return true;
    case Qt::Key_Right: orbitOrPan({pixelsPerKey, 0}, panning); return true;
    case Qt::Key_Up: orbitOrPan({0, -pixelsPerKey}, panning); return true;
    case Qt::Key_Down: orbitOrPan({0, pixelsPerKey}, panning); return true;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAt(getViewMapping().center(), zoomPerNotch); return true;
    case Qt::Key_Minus: zoomAt(getViewMapping().center(), 1 / zoomPerNotch); return true;
    default: return false;
    }
}

}  // namespace burnish
