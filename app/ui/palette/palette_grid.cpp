#include "ui/palette/palette_grid.h"

#include "document/palette_edits.h"
#include "ui/document_observers.h"
#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

#include <algorithm>

namespace burnish {
namespace {

constexpr int paletteColumnCount = 16;
constexpr qreal gridMargin = 3;
constexpr qreal indexHandleRadius = 8;

}  // namespace

PaletteGrid::PaletteGrid(Document& document, QWidget* parent) : QWidget(parent), document_(document) {
    setAccessibleName(tr("Palette"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(paletteColumnCount * 16 + 2 * int(gridMargin));
    observeDocument(document, SceneAspect::Palette | SceneAspect::SelectedMaterials | SceneAspect::Display, this,
                    [this] { update(); });
}

QRectF PaletteGrid::computeCellRect(int entry) const {
    const QSizeF cell = (QSizeF(size()) - 2 * QSizeF(gridMargin, gridMargin)) / paletteColumnCount;
    const int row = entry / paletteColumnCount;
    return {QPointF(gridMargin + entry % paletteColumnCount * cell.width(), gridMargin + row * cell.height()), cell};
}

int PaletteGrid::findEntryAt(QPointF position) const {
    const QRectF first = computeCellRect(0);
    const auto computeCellIndex = [](qreal offset, qreal length) {
        return std::clamp(int(offset / length), 0, paletteColumnCount - 1);
    };
    return computeCellIndex(position.y() - first.y(), first.height()) * paletteColumnCount +
           computeCellIndex(position.x() - first.x(), first.width());
}

void PaletteGrid::setHighlightedRange(int first, int last) {
    highlightedRange_ = {first, last};
    update();
}

QList<PaletteGrid::Handle> PaletteGrid::computeHandles() const {
    if (document_.selection().material() < 0) return {};
    const Material material = makeEffectiveMaterial(document_, document_.selection().material());
    QList<Handle> handles;
    for (const Face face : material.linked ? QList{Face::FrontAndBack} : QList{Face::Front, Face::Back}) {
        for (int component = 0; component < 3; ++component) {
            const int entry = qRound(std::clamp(material.side(face).colorIndexes[component], 0.0F, paletteSize - 1.0F));
            // Handles on the same entry are offset towards the centre of the grid.
            const qreal step = entry % paletteColumnCount < paletteColumnCount / 2 ? 9 : -9;
            const QPointF shift(step * qreal(std::ranges::count(handles, entry, &Handle::entry)), 0);
            handles.append({face, component, entry, computeCellRect(entry).center() + shift});
        }
    }
    return handles;
}

void PaletteGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const auto colors = document_.getOutputScene().palette.computeEntries();
    QRegion highlightedRegion;
    for (int entry = 0; entry < paletteSize; ++entry) {
        const QRectF cell = computeCellRect(entry);
        const QRect pixels(cell.topLeft().toPoint(), cell.bottomRight().toPoint() - QPoint(1, 1));
        painter.fillRect(pixels.adjusted(0, 0, -1, -1), toDisplayColor(colors.at(entry)));
        if (entry >= highlightedRange_.first && entry <= highlightedRange_.second) highlightedRegion += pixels;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath border;
    border.addRegion(highlightedRegion);
    painter.strokePath(border.simplified().translated(-0.5, -0.5), QPen(themeColors().text, 1));

    QFont handleFont = font();
    handleFont.setPixelSize(10);
    handleFont.setBold(true);
    painter.setFont(handleFont);
    const QList<Handle> handles = computeHandles();
    for (int i = 0; i < handles.size(); ++i)
        paintHandle(painter, handles[i], i == currentHandle_ && (hasFocus() || dragging_));
}

void PaletteGrid::paintHandle(QPainter& painter, const Handle& handle, bool current) const {
    const QPointF halfExtent(indexHandleRadius, indexHandleRadius);
    const QRectF box(handle.center - halfExtent, handle.center + halfExtent);
    const bool back = handle.face == Face::Back;
    const QColor dark(24, 24, 26);
    const QColor textColor = back ? Qt::white : dark;
    painter.setPen(current ? QPen(themeColors().accent, 2.5) : QPen(textColor, 1));
    painter.setBrush(back ? dark : Qt::white);
    const qreal radius = back ? 3 : indexHandleRadius;
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(textColor);
    const QStringList letters{tr("A", "ambient"), tr("D", "diffuse"), tr("S", "specular")};
    painter.drawText(box, Qt::AlignCenter, letters[handle.component]);
}

bool PaletteGrid::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* helpEvent = static_cast<QHelpEvent*>(event);
    const int entry = findEntryAt(helpEvent->pos());
    const QString color =
        toDisplayColor(document_.getOutputScene().palette.computeEntries().at(entry)).name().toUpper();
    QToolTip::showText(helpEvent->globalPos(), tr("Index %1: %2").arg(entry).arg(color), this,
                       computeCellRect(entry).toRect());
    return true;
}

void PaletteGrid::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const QList<Handle> handles = computeHandles();
    const auto computeDistance = [event](const Handle& handle) {
        return QLineF(handle.center, event->position()).length();
    };
    const auto nearest = std::ranges::min_element(handles, {}, computeDistance);
    dragging_ = nearest != handles.end() && computeDistance(*nearest) <= indexHandleRadius + 1;
    if (dragging_) currentHandle_ = int(nearest - handles.begin());
    emit entryClicked(dragging_ ? nearest->entry : findEntryAt(event->position()));
}

void PaletteGrid::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) moveHandle(findEntryAt(event->position()));
}

void PaletteGrid::mouseReleaseEvent(QMouseEvent*) {
    dragging_ = false;
    document_.closeUndoStep();
    update();
}

void PaletteGrid::keyPressEvent(QKeyEvent* event) {
    const QMap<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -paletteColumnCount}, {Qt::Key_Down, paletteColumnCount}};
    if (!steps.contains(event->key()) || currentHandle_ >= computeHandles().size()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!event->isAutoRepeat()) document_.closeUndoStep();
    moveHandle(std::clamp(computeHandles().at(currentHandle_).entry + steps[event->key()], 0, paletteSize - 1));
}

bool PaletteGrid::focusNextPrevChild(bool next) {
    const int nextHandle = std::min(currentHandle_, int(computeHandles().size())) + (next ? 1 : -1);
    if (nextHandle < 0 || nextHandle >= computeHandles().size()) return QWidget::focusNextPrevChild(next);
    currentHandle_ = nextHandle;
    update();
    return true;
}

void PaletteGrid::moveHandle(int entry) {
    const QList<Handle> handles = computeHandles();
    if (currentHandle_ >= handles.size() || handles[currentHandle_].entry == entry) return;
    const Handle& handle = handles[currentHandle_];
    editColorIndex(document_, tr("Colour indexes"), handle.face, handle.component,
                   [entry](SideKey) { return float(entry); });
}

}  // namespace burnish
