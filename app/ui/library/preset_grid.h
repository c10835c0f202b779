#pragma once

#include "ui/materials/thumbnail_view.h"

namespace burnish {

// A grid of preset thumbnails, with as many columns as fit. Supports hover, click and drag.
class PresetGrid : public ThumbnailView {
    Q_OBJECT

public:
    explicit PresetGrid(Thumbnails& thumbnails, QWidget* parent = nullptr);

signals:
    // Emitted for the mouse and the arrow keys. `index` is invalid when no item is hovered.
    void presetHovered(const QModelIndex& index);
    void presetActivated(const QModelIndex& index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void setHoveredIndex(const QModelIndex& index);

    QPersistentModelIndex hoveredIndex_;
};

}  // namespace burnish
