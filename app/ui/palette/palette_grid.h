#pragma once

#include "document/document.h"

#include <QWidget>

namespace burnish {

// A 16 × 16 grid of the palette entries, with draggable handles for the current material's colour indexes. Tab selects
// a handle, and the arrow keys move it.
class PaletteGrid : public QWidget {
    Q_OBJECT

public:
    explicit PaletteGrid(Document& document, QWidget* parent = nullptr);

    QRectF computeCellRect(int entry) const;
    // Outlines the entries from `first` to `last`, inclusive.
    void setHighlightedRange(int first, int last);

signals:
    void entryClicked(int entry);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Handle {
        Face face;
        int component;  // Ambient, diffuse or specular.
        int entry;
        QPointF center;
    };

    QList<Handle> computeHandles() const;
    int findEntryAt(QPointF position) const;
    void moveHandle(int entry);
    void paintHandle(QPainter& painter, const Handle& handle, bool current) const;

    Document& document_;
    std::pair<int, int> highlightedRange_{0, -1};
    int currentHandle_ = 0;
    bool dragging_ = false;
};

}  // namespace burnish
