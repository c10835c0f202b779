#include "ui/explorer/probe/vector_overlay.h"

#include "document/light_edits.h"
#include "ui/explorer/figure.h"
#include "ui/explorer/math_text.h"

#include <QPainter>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace burnish {
namespace {

// A vector foreshortened to less than this fraction of its length is too short for an arrowhead.
constexpr qreal minArrowFraction = 0.2;
// In pixels from the centroid. At a smaller distance, the vertex labels would cover the triangle.
constexpr qreal minLabeledVertexDistance = 22;
constexpr qreal vectorLabelRadius = 9;
constexpr QColor overlayBackground(16, 16, 18, 215);

void paintVectorLabel(QPainter& painter, QPointF center, QChar letter, const QColor& color, bool bold) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(overlayBackground);
    painter.drawEllipse(center, vectorLabelRadius, vectorLabelRadius);
    painter.setPen(color);
    painter.setFont(makeFigureFont(11, bold ? QFont::Bold : QFont::Normal));
    painter.drawText(QRectF(center - QPointF(vectorLabelRadius, vectorLabelRadius), QSizeF(2, 2) * vectorLabelRadius),
                     Qt::AlignCenter, letter);
}

// Draws a dark outline first, for contrast on any image.
void paintArrow(QPainter& painter, const QLineF& arrow, bool endOn, const QColor& color, qreal width) {
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), width + 2), QPen(color, width)}) {
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        if (endOn) {
            painter.drawEllipse(arrow.p1(), 9, 9);
        } else {
            drawArrow(painter, arrow.p1(), arrow.p2() + QLineF::fromPolar(pen.widthF() - width, arrow.angle()).p2());
        }
    }
}

// Returns the first position from `position` in the direction `angle` that overlaps no label in `occupied`.
QPointF findFreeLabelPosition(QPointF position, qreal angle, const QList<QPointF>& occupied) {
    const auto overlapsLabel = [&](QPointF other) { return QLineF(position, other).length() < 2 * vectorLabelRadius; };
    while (std::ranges::any_of(occupied, overlapsLabel)) position += QLineF::fromPolar(4, angle).p2();
    return position;
}

}  // namespace

VectorOverlay::VectorOverlay(const Explanation& explanation, const Camera& camera, QSizeF size,
                             InactiveStyle inactiveStyle)
    : explanation_(explanation),
      mapping_(camera, size),
      toDisplayedEye_(camera.computeViewMatrix() * glm::inverse(explanation.scene.camera.computeViewMatrix())),
      inactiveStyle_(inactiveStyle) {}

QPointF VectorOverlay::toWidget(const glm::vec3& point) const {
    return mapping_.toWidget(toDisplayedEye_ * glm::vec4(point, 1));
}

float VectorOverlay::unprojectLength(const glm::vec3& point, qreal pixels) const {
    return mapping_.toEye(mapping_.center() + QPointF(pixels, 0), point).x;
}

void VectorOverlay::paint(QPainter& painter, int vertex, int light, const QString& highlighted) const {
    if (!explanation_.isLitPerPixel()) paintTriangle(painter, vertex);
    if (!explanation_.isLit()) return;
    const qreal pixels = std::clamp(mapping_.getShorterSide() / 4, 60.0, 170.0);
    const BurnishLighting& atPixel = explanation_.probe().atPixel;
    const BurnishLighting& evaluated = explanation_.getLighting(vertex);
    // On a coarse mesh the equation is evaluated at a vertex far from the pixel, so its vectors are drawn too.
    if (QLineF(toWidget(glm::make_vec3(evaluated.position)), toWidget(glm::make_vec3(atPixel.position))).length() >
        pixels / 2) {
        paintVectors(painter, evaluated, light, highlighted, pixels / 2, false);
    }
    paintSurface(painter, atPixel, pixels / 4);
    paintVectors(painter, atPixel, light, highlighted, pixels, true);
}

void VectorOverlay::paintMarker(QPainter& painter, QPointF position) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(overlayBackground, 4), QPen(Qt::white, 1.6)}) {
        painter.setPen(pen);
        painter.drawEllipse(position, 5, 5);
    }
}

void VectorOverlay::paintTriangle(QPainter& painter, int vertex) const {
    const BurnishProbe& probe = explanation_.probe();
    QPolygonF screenVertices;
    QPointF centroid;
    for (int triangleVertex = 0; triangleVertex < probe.vertexCount; ++triangleVertex) {
        screenVertices.append(toWidget(glm::make_vec3(probe.vertices[triangleVertex].position)));
        centroid += screenVertices.last() / probe.vertexCount;
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 70), 3), QPen(QColor(255, 255, 255, 190), 1)}) {
        painter.setPen(pen);
        painter.drawPolygon(screenVertices);
    }
    if (std::ranges::none_of(screenVertices, [&](QPointF triangleVertex) {
            return QLineF(centroid, triangleVertex).length() > minLabeledVertexDistance;
        }))
        return;
    for (int triangleVertex = 0; triangleVertex < screenVertices.size(); ++triangleVertex) {
        const QPointF labelOffset =
            QLineF::fromPolar(2 * vectorLabelRadius + 2, QLineF(centroid, screenVertices[triangleVertex]).angle()).p2();
        paintVectorLabel(painter, screenVertices[triangleVertex] + labelOffset, getVertexName(triangleVertex).front(),
                         triangleVertex == vertex ? QColor(Qt::white) : QColor(Qt::lightGray),
                         triangleVertex == vertex);
    }
}

// Draws a circle in the tangent plane, as a depth cue for the arrows.
void VectorOverlay::paintSurface(QPainter& painter, const BurnishLighting& lighting, qreal pixels) const {
    const glm::vec3 origin = toDisplayedEye_ * glm::vec4(glm::make_vec3(lighting.position), 1);
    const glm::vec3 normal = normalizeDirection(glm::mat3(toDisplayedEye_) * glm::make_vec3(lighting.normal));
    painter.setPen(QPen(QColor(255, 255, 255, 130), 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(mapping_.projectCircle(origin, normal, unprojectLength(origin, pixels)));
}

void VectorOverlay::paintAngle(QPainter& painter, const BurnishLighting& lighting, const glm::vec3& to,
                               const QColor& color, qreal pixels) const {
    constexpr int steps = 24;
    const glm::vec3 origin = glm::make_vec3(lighting.position);
    QPolygonF wedge{toWidget(origin)};
    for (int step = 0; step <= steps; ++step) {
        const glm::vec3 direction =
            normalizeDirection(glm::mix(glm::make_vec3(lighting.normal), to, float(step) / steps));
        wedge.append(toWidget(origin + unprojectLength(origin, pixels) * direction));
    }
    painter.setPen(QPen(color, 1));
    painter.setBrush(QColor(color.red(), color.green(), color.blue(), 110));
    painter.drawPolygon(wedge);
}

void VectorOverlay::paintVectors(QPainter& painter, const BurnishLighting& lighting, int light,
                                 const QString& highlighted, qreal pixels, bool labelled) const {
    using NamedVector = std::pair<QChar, glm::vec3>;
    QList<NamedVector> vectors{{'N', glm::make_vec3(lighting.normal)}, {'V', glm::make_vec3(lighting.toViewer)}};
    if (const BurnishLightTerms& terms = lighting.lights[light]; terms.enabled) {
        vectors += {{'L', glm::make_vec3(terms.toLight)}, {'H', glm::make_vec3(terms.halfway)}};
    }
    // Marks the angle between N and the first other highlighted vector.
    if (const QString otherNames = QString(highlighted).remove('N');
        highlighted.contains('N') && !otherNames.isEmpty()) {
        const auto other = std::ranges::find(vectors, otherNames.front(), &NamedVector::first);
        if (other != vectors.end())
            paintAngle(painter, lighting, other->second, getVectorColor(other->first, true), 0.6 * pixels);
    }

    std::ranges::sort(vectors, {}, [](const NamedVector& vector) { return vector.second.z; });

    const glm::vec3 origin = glm::make_vec3(lighting.position);
    const QPointF tail = toWidget(origin);
    QList<QPointF> labelPositions{tail};
    for (const auto& [name, direction] : std::as_const(vectors)) {
        const bool isHighlighted = highlighted.contains(name);
        if (!isHighlighted && inactiveStyle_ == InactiveStyle::Hidden) continue;
        const QColor color = getVectorColor(name, true);
        const QLineF arrow(tail, toWidget(origin + unprojectLength(origin, pixels) * direction));
        // A vector that points at the viewer is drawn as a circle around its origin.
        const bool endOn = arrow.length() < minArrowFraction * pixels;
        const qreal width = (labelled ? 2 : 1.3) + (isHighlighted ? 1.2 : 0);
        painter.setOpacity(isHighlighted || highlighted.isEmpty() ? 1 : 0.25);
        paintArrow(painter, arrow, endOn, color, width);

        if (!labelled) continue;
        // Offsets the label of H sideways, because H projects onto the same line as L.
        const qreal angle = endOn ? -45 : arrow.angle() - (name == 'H' ? 75 : 0);
        const QPointF from = endOn ? tail + QLineF::fromPolar(9, angle).p2() : arrow.p2();
        labelPositions.append(
            findFreeLabelPosition(from + QLineF::fromPolar(vectorLabelRadius + 4, angle).p2(), angle, labelPositions));
        paintVectorLabel(painter, labelPositions.last(), name, color, true);
    }
    painter.setOpacity(1);
}

}  // namespace burnish
