#include "ui/library/preset_grid.h"

#include <QDrag>
#include <QKeyEvent>

namespace burnish {

PresetGrid::PresetGrid(Thumbnails& thumbnails, QWidget* parent) : ThumbnailView(thumbnails, 62, parent) {
    setProperty("role", "tiles");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setWordWrap(true);
    setDragEnabled(true);
    setMouseTracking(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QListView::clicked, this, &PresetGrid::presetActivated);
}

void PresetGrid::resizeEvent(QResizeEvent* event) {
    const int availableWidth = viewport()->width() - 1;
    const int columnCount = std::max(1, availableWidth / (iconSize().width() + 14));
    setGridSize({availableWidth / columnCount, iconSize().height() + 2 * fontMetrics().height() + 8});
    ThumbnailView::resizeEvent(event);
}

bool PresetGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        setHoveredIndex(indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()));
    if (event->type() == QEvent::Leave) setHoveredIndex({});
    return ThumbnailView::viewportEvent(event);
}

void PresetGrid::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentIndex().isValid()) {
        emit presetActivated(currentIndex());
    } else if (key == Qt::Key_Escape) {
        setHoveredIndex({});
    } else {
        const QModelIndex previous = currentIndex();
        ThumbnailView::keyPressEvent(event);
        if (currentIndex() != previous) setHoveredIndex(currentIndex());
    }
}

void PresetGrid::focusOutEvent(QFocusEvent* event) {
    setHoveredIndex({});
    ThumbnailView::focusOutEvent(event);
}

void PresetGrid::startDrag(Qt::DropActions) {
    setHoveredIndex({});
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData({currentIndex()}));
    drag->setPixmap(getThumbnail(currentIndex()));
    drag->setHotSpot({-8, -8});  // Offset, so that the pixmap does not cover the drop target.
    drag->exec(Qt::CopyAction);
}

void PresetGrid::setHoveredIndex(const QModelIndex& index) {
    if (hoveredIndex_ == index) return;
    hoveredIndex_ = index;
    emit presetHovered(index);
}

}  // namespace burnish
