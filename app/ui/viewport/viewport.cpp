#include "ui/viewport/viewport.h"

#include "preview/progressive_renderer.h"
#include "preview/render_queue.h"
#include "ui/viewport/viewport_tool.h"
#include "ui/widgets/color_math.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMouseEvent>
#include <QPainter>

#include <ranges>

namespace burnish {
namespace {

// The maximum pointer movement, in pixels, that still counts as a click.
constexpr qreal clickMoveTolerance = 3;

}  // namespace

Viewport::Viewport(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      queue_(new RenderQueue(Reuse::ManyImages, this)),
      renderer_(new ProgressiveRenderer(*queue_, this)),
      cards_(new QVBoxLayout(this)) {
    setAccessibleName(tr("Viewport"));
    setAccessibleDescription(tr("The arrow keys turn the model, and move it with Shift. Plus and minus zoom."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    cards_->setContentsMargins(12, 12, 12, 12);
    cards_->setSpacing(rowSpacing);
    cards_->addStretch();
    connect(&document, &Document::displayedSceneChanged, this, &Viewport::requestRender);
    connect(&document, &Document::replaced, this, &Viewport::endGesture);
    connect(renderer_, &ProgressiveRenderer::updated, this, qOverload<>(&QWidget::update));
}

QImage Viewport::image() const { return renderer_->image(); }

bool Viewport::isUpToDate() const { return renderer_->isFinal(); }

Scene Viewport::applySceneOverride(Scene scene) const {
    if (sceneOverride_) sceneOverride_(scene);
    return scene;
}

void Viewport::setSceneOverride(Edit sceneOverride) {
    sceneOverride_ = std::move(sceneOverride);
    requestRender();
}

QWidget* Viewport::addCard(const QList<QWidget*>& widgets) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setAttribute(Qt::WA_NoMousePropagation);
    card->setCursor(Qt::ArrowCursor);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(rowSpacing);
    for (QWidget* widget : widgets) row->addWidget(widget);
    cards_->insertWidget(cards_->count() - 1, card, 0, Qt::AlignRight);
    card->hide();
    return card;
}

QPointF Viewport::clampHandlePosition(QPointF position) const {
    constexpr qreal margin = 18;
    const QPointF center = QRectF(rect()).center();
    const QPointF offset = position - center;
    position = center + offset / std::max({1.0, std::abs(offset.x()) / (center.x() - margin),
                                           std::abs(offset.y()) / (center.y() - margin)});
    for (int i = 0; i < cards_->count(); ++i) {
        const QWidget* card = cards_->itemAt(i)->widget();
        if (!card || card->isHidden()) continue;
        const QRectF covered = QRectF(card->geometry()).adjusted(-margin, -margin, margin, margin);
        if (covered.contains(position)) position.setY(covered.bottom());
    }
    return position;
}

void Viewport::requestRender() {
    if (isVisible()) renderer_->requestFrame({buildShownScene(), imageSize(), devicePixelRatioF()});
}

void Viewport::drawImage(QPainter& painter, const QImage& image) const {
    if (image.size() == imageSize()) {
        painter.drawImage(QPoint(0, 0), image);
        return;
    }
    QRectF target({}, QSizeF(image.size()).scaled(size(), Qt::KeepAspectRatioByExpanding));
    target.moveCenter(QRectF(rect()).center());
    painter.drawImage(target, image);
}

void Viewport::paintEvent(QPaintEvent*) {
    // Detects a move to a screen with another device pixel ratio, for which there is no other notification.
    if (renderer_->displayedRequest().size != imageSize()) requestRender();
    {
        QPainter painter(this);
        if (renderer_->image().isNull()) {
            painter.fillRect(rect(), toDisplayColor(document_.scene().display.background.bottom));
            return;
        }
        drawImage(painter, renderer_->image());
        for (ViewportTool* tool : std::as_const(tools_)) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            tool->paint(painter);
            painter.restore();
        }
    }
    emit painted();
}

void Viewport::resizeEvent(QResizeEvent*) { requestRender(); }

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (gesture_ && gesture_->button != event->button() && event->buttons().testFlag(gesture_->button)) return;
    endGesture();
    for (ViewportTool* tool : std::views::reverse(std::as_const(tools_))) {
        if (!tool->handlePress(*event)) continue;
        gesture_ = {tool, event->button(), event->position()};
        return;
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    // The release event is lost if a dialog opens, or a load disables the viewport, during a drag.
    if (gesture_ && !event->buttons().testFlag(gesture_->button)) endGesture();
    if (!gesture_) {
        updateCursorShape(event->position());
        return;
    }
    gesture_->moved = gesture_->moved || QLineF(gesture_->start, event->position()).length() > clickMoveTolerance;
    if (gesture_->moved) gesture_->tool->handleDrag(event->position());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!gesture_ || gesture_->button != event->button()) return;
    const Gesture gesture = *gesture_;
    endGesture();
    // The first tool receives the presses that no other tool accepts.
    if (!gesture.moved && gesture.tool == tools_.first())
        emit clicked(gesture.start, gesture.button, event->modifiers());
}

void Viewport::endGesture() {
    if (gesture_) std::exchange(gesture_, {})->tool->handleRelease();
}

void Viewport::updateCursorShape(QPointF position) {
    Qt::CursorShape shape = Qt::ArrowCursor;
    for (const ViewportTool* tool : std::as_const(tools_)) shape = tool->getCursorAt(position).value_or(shape);
    setCursor(shape);
}

}  // namespace burnish
