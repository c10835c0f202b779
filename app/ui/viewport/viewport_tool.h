#pragma once

#include "ui/viewport/view_mapping.h"
#include "ui/viewport/viewport.h"

#include <QKeySequence>

namespace burnish {

// Base class of tools that paint a viewport overlay, handle mouse input, or both. Owned by the viewport.
class ViewportTool : public QObject {
    Q_OBJECT

public:
    explicit ViewportTool(Viewport& viewport) : QObject(&viewport), viewport_(viewport) {}

    virtual void paint(QPainter&) {}
    virtual std::optional<Qt::CursorShape> getCursorAt(QPointF) const { return {}; }
    // Returns true to accept the press. The tool then receives the following drag and release events.
    virtual bool handlePress(const QMouseEvent&) { return false; }
    virtual void handleDrag(QPointF) {}
    virtual void handleRelease() { document().closeUndoStep(); }

protected:
    static constexpr qreal handleRadius = 11;

    Viewport& viewport() const { return viewport_; }
    Document& document() const { return viewport_.document(); }
    // The scene of the displayed image, which may lag the document by a frame. Overlays must use this scene.
    const Scene& displayedScene() const;
    ViewMapping getViewMapping() const { return {displayedScene().camera, viewport_.size()}; }

    QAction* makeAction(const QString& iconName, const QString& text, const QKeySequence& shortcut);
    // Creates a checkable action that repaints the viewport when toggled.
    QAction* makeToggleAction(const QString& iconName, const QString& text, const QKeySequence& shortcut);

    static bool isOverHandle(QPointF handle, QPointF position);
    static void drawHandle(QPainter& painter, QPointF center, const QColor& fill, const QColor& outline);
    // Draws a handle that moves along a line at `angle`, in degrees.
    static void drawSlider(QPainter& painter, QPointF center, qreal angle);
    // Strokes `path` with a dark outline, for contrast on any image.
    static void drawGuide(QPainter& painter, const QPainterPath& path, const QColor& color);

private:
    Viewport& viewport_;
};

// Draws `text` on an opaque rounded rectangle, so that it is legible on any image.
void drawOverlayLabel(QPainter& painter, QPointF center, const QString& text);

}  // namespace burnish
