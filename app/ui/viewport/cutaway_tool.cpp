#include "ui/viewport/cutaway_tool.h"

#include "ui/document_observers.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/segmented_control.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace burnish {
namespace {

constexpr int viewAxis = 3;

// Returns 0, 1 or 2 if the normal is parallel to X, Y or Z, and otherwise viewAxis.
int findCutawayAxis(const Cutaway& cutaway) {
    int axis = 0;
    while (axis < viewAxis && std::abs(cutaway.normal[axis]) != 1) ++axis;
    return axis;
}

}  // namespace

CutawayTool::CutawayTool(Viewport& viewport)
    : ViewportTool(viewport), action_(makeToggleAction("cutaway", tr("Cutaway"), Qt::Key_C)) {
    connect(action_, &QAction::triggered, this, [this](bool on) {
        editCutaway([&](Cutaway& cutaway) {
            // Orients the plane towards the viewer, because a cut on the far side would be invisible.
            if (on && glm::dot(cutaway.normal, computeViewerDirection()) < 0.3F)
                cutaway.normal = computeViewerDirection();
            cutaway.enabled = on;
        });
    });
    addControls();
}

void CutawayTool::addControls() {
    auto* axes = new SegmentedControl({tr("X"), tr("Y"), tr("Z"), tr("View")});
    axes->setAccessibleName(tr("Cutaway direction"));
    connect(axes, &SegmentedControl::activated, this, [this](int axis) {
        glm::vec3 normal = computeViewerDirection();
        if (axis != viewAxis) normal = glm::mat3(normal[axis] < 0 ? -1 : 1)[axis];
        editCutaway([&](Cutaway& cutaway) { cutaway.normal = normal; });
    });

    auto* offset = new NumberField({.softMinimum = -1, .softMaximum = 1, .minimum = -1, .maximum = 1, .decimals = 2});
    offset->setLabel(tr("Cut at"));
    offset->setAccessibleName(tr("Cutaway position"));
    offset->setFixedWidth(130);
    connect(offset, &NumberField::edited, this,
            [this](double value) { editCutaway([&](Cutaway& cutaway) { cutaway.offset = float(value); }); });

    QToolButton* reverse = makeIconButton("swap", tr("Keep the other side"));
    connect(reverse, &QToolButton::clicked, this,
            [this] { editCutaway([](Cutaway& cutaway) { cutaway = {true, -cutaway.normal, -cutaway.offset}; }); });

    const auto refresh = [this, axes, offset, card = viewport().addCard({axes, offset, reverse})] {
        const Cutaway& cutaway = document().scene().display.cutaway;
        action_->setChecked(cutaway.enabled);
        card->setVisible(cutaway.enabled);
        axes->setCurrentIndex(findCutawayAxis(cutaway));
        offset->setValue(cutaway.offset);
    };
    observeDocument(document(), SceneAspect::Display, this, refresh);
}

void CutawayTool::editCutaway(const std::function<void(Cutaway&)>& change) {
    document().changeDisplay([&](Display& display) { change(display.cutaway); });
}

glm::vec3 CutawayTool::computeViewerDirection() const {
    // Uses the view matrix, because far from the origin the eye and target positions can round to the same value.
    return glm::transpose(glm::mat3(document().scene().camera.computeViewMatrix()))[2];
}

CutawayTool::Ring CutawayTool::computeRing() const {
    const Cutaway& cutaway = displayedScene().display.cutaway;
    const glm::mat4 view = displayedScene().camera.computeViewMatrix();
    const glm::vec3 normal = glm::normalize(cutaway.normal);
    return {view * glm::vec4(normal * cutaway.offset, 1), glm::mat3(view) * normal,
            std::sqrt(std::max(1.04F - cutaway.offset * cutaway.offset, 0.04F))};
}

QPointF CutawayTool::computeHandlePosition() const {
    const auto [center, axis, radius] = computeRing();
    return viewport().clampHandlePosition(
        getViewMapping().toWidget(computeCirclePoint(center, axis, radius, glm::radians(135.0F))));
}

QPointF CutawayTool::computeDragAxis() const {
    const Ring plane = computeRing();
    const QPointF screenAxis =
        getViewMapping().toWidget(plane.center + plane.axis / 10.0F) - getViewMapping().toWidget(plane.center);
    const qreal unit = getViewMapping().getShorterSide() / 2;
    // The normal of a plane that faces the viewer has no screen direction. A downward drag then moves it nearer.
    if (glm::length(glm::vec2(plane.axis)) < 0.3F) return {0, std::copysign(unit, plane.axis.z)};
    return screenAxis * unit / std::hypot(screenAxis.x(), screenAxis.y());
}

void CutawayTool::paint(QPainter& painter) {
    if (!displayedScene().display.cutaway.enabled) return;
    const auto [center, axis, radius] = computeRing();
    drawGuide(painter, getViewMapping().projectCircle(center, axis, radius), QColor(255, 255, 255, 110));
    drawSlider(painter, computeHandlePosition(), QLineF({}, computeDragAxis()).angle());
}

std::optional<Qt::CursorShape> CutawayTool::getCursorAt(QPointF position) const {
    if (!displayedScene().display.cutaway.enabled || !isOverHandle(computeHandlePosition(), position)) return {};
    return Qt::SizeAllCursor;
}

bool CutawayTool::handlePress(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !getCursorAt(event.position())) return false;
    pressPosition_ = event.position();
    pressedAxis_ = computeDragAxis();
    pressedOffset_ = document().scene().display.cutaway.offset;
    return true;
}

void CutawayTool::handleDrag(QPointF position) {
    const qreal delta =
        QPointF::dotProduct(position - pressPosition_, pressedAxis_) / QPointF::dotProduct(pressedAxis_, pressedAxis_);
    editCutaway([&](Cutaway& cutaway) { cutaway.offset = std::clamp(pressedOffset_ + float(delta), -1.0F, 1.0F); });
}

}  // namespace burnish
