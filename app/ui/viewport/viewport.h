#pragma once

#include "document/document.h"

#include <QWidget>

class QVBoxLayout;

namespace burnish {

class ProgressiveRenderer;
class RenderQueue;
class ViewportTool;

// Displays the rendered document. Overlays and mouse handling are implemented by ViewportTool subclasses.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document, QWidget* parent = nullptr);

    Document& document() const { return document_; }
    RenderQueue& renderQueue() const { return *queue_; }
    const ProgressiveRenderer& progressiveRenderer() const { return *renderer_; }
    // In device pixels.
    QSize imageSize() const { return size() * devicePixelRatioF(); }
    // The latest rendered image, without tool overlays.
    QImage image() const;
    // Returns true if the image matches the current document and is fully refined.
    bool isUpToDate() const;

    // The document's displayed scene with the scene override applied. The override affects only this viewport.
    Scene buildShownScene() const { return applySceneOverride(document_.buildDisplayedScene()); }
    // For a saved or copied image: without the solo light and the preview edit.
    Scene buildOutputScene() const { return applySceneOverride(document_.getOutputScene()); }
    void setSceneOverride(Edit sceneOverride);

    // A later tool is painted over the earlier ones, and receives mouse events before them.
    template <class Tool>
    Tool* addTool() {
        auto* tool = new Tool(*this);
        tools_.append(tool);
        return tool;
    }
    // Adds `widgets` on an initially hidden overlay card at the top right, below any existing cards.
    QWidget* addCard(const QList<QWidget*>& widgets);

    // Clamps `position` so that a handle there is inside the viewport and not covered by a card.
    QPointF clampHandlePosition(QPointF position) const;

    // Draws `image` to fill the viewport, scaling it if it was rendered at another size.
    void drawImage(QPainter& painter, const QImage& image) const;

signals:
    // Emitted for a press and a release with no drag between them.
    void clicked(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void painted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Gesture {
        ViewportTool* tool;
        Qt::MouseButton button;
        QPointF start;
        bool moved = false;
    };

    Scene applySceneOverride(Scene scene) const;
    void requestRender();
    void endGesture();
    void updateCursorShape(QPointF position);

    Document& document_;
    Edit sceneOverride_;
    RenderQueue* queue_;
    ProgressiveRenderer* renderer_;
    QVBoxLayout* cards_;
    QList<ViewportTool*> tools_;
    std::optional<Gesture> gesture_;
};

}  // namespace burnish
