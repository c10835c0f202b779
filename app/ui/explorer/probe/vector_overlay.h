#pragma once

#include "preview/probe/explanation.h"
#include "ui/viewport/view_mapping.h"

namespace burnish {

// Draws a probed point's triangle and its vectors N, L, V and H over the image.
class VectorOverlay {
public:
    // How the other vectors are drawn while some are highlighted.
    enum class InactiveStyle { Faded, Hidden };

    // `explanation` must contain a hit. `camera` is the displayed image's, and may differ from the one that was probed.
    VectorOverlay(const Explanation& explanation, const Camera& camera, QSizeF size,
                  InactiveStyle inactiveStyle = InactiveStyle::Faded);

    void paint(QPainter& painter, int vertex, int light, const QString& highlighted) const;

    static void paintMarker(QPainter& painter, QPointF position);

private:
    QPointF toWidget(const glm::vec3& point) const;
    // Returns the eye-space length that projects to `pixels` pixels at the depth of `point`.
    float unprojectLength(const glm::vec3& point, qreal pixels) const;
    void paintTriangle(QPainter& painter, int vertex) const;
    void paintSurface(QPainter& painter, const BurnishLighting& lighting, qreal pixels) const;
    void paintAngle(QPainter& painter, const BurnishLighting& lighting, const glm::vec3& to, const QColor& color,
                    qreal pixels) const;
    void paintVectors(QPainter& painter, const BurnishLighting& lighting, int light, const QString& highlighted,
                      qreal pixels, bool labelled) const;

    const Explanation& explanation_;
    ViewMapping mapping_;
    glm::mat4 toDisplayedEye_;
    InactiveStyle inactiveStyle_;
};

}  // namespace burnish
