#pragma once

#include "models/scene/camera.h"

#include <QPainterPath>
#include <QSizeF>

#include <optional>

namespace burnish {

// Converts between eye coordinates and viewport widget coordinates.
class ViewMapping {
public:
    ViewMapping(const Camera& camera, QSizeF size);

    QPointF center() const { return {size_.width() / 2, size_.height() / 2}; }
    qreal getShorterSide() const { return std::min(size_.width(), size_.height()); }

    // Projects `point`. The depth of a point behind the camera is clamped to just in front of it.
    QPointF toWidget(const glm::vec3& point) const;
    // Unprojects `position` to the eye-space depth of `depthReference`.
    glm::vec3 toEye(QPointF position, const glm::vec3& depthReference) const;
    // Returns the projected outline of an eye-space circle. `axis` must be a unit vector.
    QPainterPath projectCircle(const glm::vec3& center, const glm::vec3& axis, float radius) const;

private:
    float computePixelsPerUnit(float z) const;

    Camera camera_;
    QSizeF size_;
};

// Returns the point of a circle at `angle`, in radians. `axis` must be a unit vector.
glm::vec3 computeCirclePoint(const glm::vec3& center, const glm::vec3& axis, float radius, float angle);

}  // namespace burnish
