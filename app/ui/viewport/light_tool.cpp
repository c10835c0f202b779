#include "ui/viewport/light_tool.h"

#include "document/light_edits.h"
#include "document/selection_edits.h"
#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace burnish {
namespace {

constexpr float halfPi = std::numbers::pi_v<float> / 2;

qreal computeRingRadius(const ViewMapping& view) { return 0.37 * view.getShorterSide(); }

QPointF projectDirection(const glm::vec3& direction, const ViewMapping& view) {
    const float polarAngle = std::atan2(glm::length(glm::vec2(direction)), direction.z);
    const float azimuth = std::atan2(direction.y, direction.x);
    return view.center() +
           QPointF(std::cos(azimuth), -std::sin(azimuth)) * computeRingRadius(view) * polarAngle / halfPi;
}

glm::vec3 unprojectDirection(QPointF position, const ViewMapping& view) {
    const QLineF radialLine(view.center(), position);
    const float polarAngle = std::min(float(radialLine.length() / computeRingRadius(view)), 2.0F) * halfPi;
    const float azimuth = glm::radians(float(radialLine.angle()));
    return {std::sin(polarAngle) * glm::vec2(std::cos(azimuth), std::sin(azimuth)), std::cos(polarAngle)};
}

bool hasCone(const Light& light) { return getLightKind(light) == LightKind::Spot; }

}  // namespace

LightTool::LightTool(Viewport& viewport)
    : ViewportTool(viewport), action_(makeToggleAction("light", tr("Show the lights"), Qt::Key_L)) {
    connect(&document(), &Document::selectionChanged, &viewport, qOverload<>(&QWidget::update));
}

Light LightTool::getEyeSpaceLight(int light) const {
    return reanchorLight(displayedScene().lighting.lights.at(light), LightAnchor::Camera, displayedScene().camera);
}

// Returns the point on the spot axis at the light's distance from the view centre.
glm::vec3 LightTool::computeSpotTarget(const Light& spot) const {
    const float targetDistance =
        std::max(glm::distance(getLightPosition(spot), {0, 0, -displayedScene().camera.distance}), 0.5F);
    return getLightPosition(spot) + targetDistance * normalizeDirection(spot.spotDirection);
}

QPointF LightTool::computeHandlePosition(int light) const {
    const Light source = getEyeSpaceLight(light);
    const ViewMapping view = getViewMapping();
    return viewport().clampHandlePosition(source.isDirectional() ? projectDirection(source.position, view)
                                                                 : view.toWidget(getLightPosition(source)));
}

// The selected light's handles come last, so that they are drawn on top.
QList<LightTool::Handle> LightTool::computeHandles() const {
    QList<Handle> handles;
    const int lightCount = int(displayedScene().lighting.lights.size());
    for (int i = 1; i <= lightCount && action_->isChecked(); ++i) {
        const int index = (document().selection().light + i) % lightCount;
        const Light light = getEyeSpaceLight(index);
        if (!light.enabled) continue;
        if (hasCone(light))
            handles.append(
                {index, true, viewport().clampHandlePosition(getViewMapping().toWidget(computeSpotTarget(light)))});
        handles.append({index, false, computeHandlePosition(index)});
    }
    return handles;
}

std::optional<LightTool::Handle> LightTool::findHandleAt(QPointF position) const {
    std::optional<Handle> top;
    for (const Handle& handle : computeHandles()) {
        if (isOverHandle(handle.position, position)) top = handle;
    }
    return top;
}

void LightTool::paint(QPainter& painter) {
    const QList<Handle> handles = computeHandles();
    for (const Handle& handle : handles) {
        if (!handle.isTarget) paintBeam(painter, handle.light);
    }
    for (const Handle& handle : handles) {
        const QColor color = toDisplayColor(getEyeSpaceLight(handle.light).diffuse);
        const QColor outline = handle.light == document().selection().light ? themeColors().accent : QColor(Qt::white);
        drawHandle(painter, handle.position, handle.isTarget ? Qt::transparent : color, outline);
        painter.setPen(handle.isTarget || qGray(color.rgb()) < 140 ? Qt::white : Qt::black);
        const QPointF halfExtent(handleRadius, handleRadius);
        painter.drawText(QRectF(handle.position - halfExtent, handle.position + halfExtent), Qt::AlignCenter,
                         handle.isTarget ? "+" : QString::number(handle.light));
    }
}

void LightTool::paintBeam(QPainter& painter, int index) const {
    const Light light = getEyeSpaceLight(index);
    const ViewMapping view = getViewMapping();
    const bool selected = index == document().selection().light;
    QPainterPath path;
    if (light.isDirectional()) {
        const QLineF ray(computeHandlePosition(index), view.center());
        const qreal radialFraction = std::min(ray.length() / computeRingRadius(view), 1.0);
        for (const qreal offset : {-6, 0, 6}) {
            const QPointF start = ray.p1() + QLineF::fromPolar(offset, ray.angle() + 90).p2();
            path.moveTo(start + QLineF::fromPolar(handleRadius + 5, ray.angle()).p2());
            path.lineTo(start +
                        QLineF::fromPolar(handleRadius + 9 + 26 * radialFraction - std::abs(offset), ray.angle()).p2());
        }
        if (draggedHandle_ && selected)
            path.addEllipse(view.center(), computeRingRadius(view), computeRingRadius(view));
    } else if (hasCone(light)) {
        const glm::vec3 axis = normalizeDirection(light.spotDirection);
        const float slant = glm::distance(getLightPosition(light), computeSpotTarget(light));
        const glm::vec3 center = getLightPosition(light) + axis * slant * std::cos(glm::radians(light.spotCutoff));
        const float radius = slant * std::sin(glm::radians(light.spotCutoff));
        path = view.projectCircle(center, axis, radius);
        // The cone's silhouette meets its base circle at the points with the largest angle to either side of the axis.
        const QLineF screenAxis(computeHandlePosition(index), view.toWidget(center));
        QList<QPointF> outline;
        for (int i = 0; i < path.elementCount(); ++i) outline.append(path.elementAt(i));
        const auto computeOffAxisAngle = [&](QPointF point) {
            return std::remainder(screenAxis.angleTo({screenAxis.p1(), point}), 360);
        };
        const auto [left, right] = std::ranges::minmax_element(outline, {}, computeOffAxisAngle);
        if (!outline.isEmpty()) path.addPolygon(QPolygonF({*left, screenAxis.p1(), *right}));
    } else {
        for (int angle = 0; angle < 360; angle += 45) {
            path.moveTo(computeHandlePosition(index) + QLineF::fromPolar(handleRadius + 5, angle).p2());
            path.lineTo(computeHandlePosition(index) + QLineF::fromPolar(handleRadius + 11, angle).p2());
        }
    }
    drawGuide(painter, path, selected ? themeColors().accent : QColor(255, 255, 255, 170));
}

std::optional<Qt::CursorShape> LightTool::getCursorAt(QPointF position) const {
    return findHandleAt(position) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

bool LightTool::handlePress(const QMouseEvent& event) {
    draggedHandle_ = event.button() == Qt::LeftButton ? findHandleAt(event.position()) : std::nullopt;
    if (!draggedHandle_) return false;
    dragStartLight_ = getEyeSpaceLight(draggedHandle_->light);
    dragOffset_ = event.position() - draggedHandle_->position;
    selectLight(document(), draggedHandle_->light);
    viewport().update();
    return true;
}

void LightTool::handleDrag(QPointF position) {
    const QPointF handle = position - dragOffset_;
    Light moved = dragStartLight_;
    if (draggedHandle_->isTarget) {
        moved.spotDirection = normalizeDirection(getViewMapping().toEye(handle, computeSpotTarget(dragStartLight_)) -
                                                 getLightPosition(dragStartLight_));
    } else if (moved.isDirectional()) {
        moved.position = {unprojectDirection(handle, getViewMapping()), 0};
    } else {
        moved.position = {getViewMapping().toEye(handle, getLightPosition(dragStartLight_)), 1};
        if (hasCone(moved))
            moved.spotDirection = normalizeDirection(computeSpotTarget(dragStartLight_) - getLightPosition(moved));
    }
    const auto moveLight = [&](Scene& scene) {
        Light& light = scene.lighting.lights.at(draggedHandle_->light);
        const Light converted = reanchorLight(moved, light.anchor, scene.camera);
        light.position = converted.position;
        light.spotDirection = converted.spotDirection;
    };
    document().edit(draggedHandle_->isTarget ? tr("Aim light") : tr("Move light"), moveLight, Merge::Yes);
}

void LightTool::handleRelease() {
    ViewportTool::handleRelease();
    draggedHandle_.reset();
    viewport().update();
}

}  // namespace burnish
