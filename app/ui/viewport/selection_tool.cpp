#include "ui/viewport/selection_tool.h"

#include "preview/outline.h"
#include "preview/render_queue.h"
#include "ui/theme/theme.h"
#include "ui/viewport/picker.h"

#include <QMenu>
#include <QPainter>
#include <QSet>
#include <glm/geometric.hpp>

namespace burnish {

SelectionTool::SelectionTool(Viewport& viewport)
    : ViewportTool(viewport),
      picker_(new Picker(viewport)),
      frame_(makeAction({}, tr("Frame the selection"), Qt::SHIFT | Qt::Key_F)),
      flip_(makeAction({}, tr("Flip the selection's faces"), Qt::SHIFT | Qt::Key_O)),
      outlinedSelection_(document().selection()) {
    fade_.setDuration(1400);
    fade_.setKeyValues({{0, 1.0}, {0.75, 1.0}, {1, 0.0}});
    connect(&fade_, &QVariantAnimation::valueChanged, &viewport, qOverload<>(&QWidget::update));
    connect(&fade_, &QVariantAnimation::finished, this, [this] { outline_ = {}; });
    connect(&viewport, &Viewport::clicked, this, &SelectionTool::handleClick);
    connect(frame_, &QAction::triggered, this, &SelectionTool::frameSelection);
    connect(flip_, &QAction::triggered, this, &SelectionTool::flipSelection);
    connect(&document(), &Document::shapePreviewChanged, this, [this] {
        for (QAction* action : {frame_, flip_}) action->setDisabled(document().shapePreview().has_value());
        outline_ = {};
    });
    connect(&document(), &Document::replaced, this, [this] { outlinedSelection_ = document().selection(); });
    connect(&document(), &Document::changed, this, [this] {
        fade_.stop();
        outline_ = {};
    });
    connect(&document(), &Document::selectionChanged, this, [this] {
        if (document().selection().materials != outlinedSelection_.materials) outlineSelection();
    });
}

void SelectionTool::paint(QPainter& painter) {
    if (outline_.size() != viewport().imageSize() || outlineCamera_ != displayedScene().camera) return;
    painter.setOpacity(fade_.currentValue().toReal());
    viewport().drawImage(painter, outline_);
}

void SelectionTool::handleClick(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    picker_->pick(position, [this, position, button, modifiers](const std::optional<Hit>& hit) {
        if (!hit) return;
        selectHit(*hit, modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
        if (button != Qt::RightButton) return;
        auto* menu = new QMenu(&viewport());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addActions({frame_, flip_});
        menu->popup(viewport().mapToGlobal(position.toPoint()));
    });
}

void SelectionTool::selectHit(const Hit& hit, bool extend) {
    Selection selection = document().selection();
    if (!extend) selection.materials.clear();
    if (!selection.materials.removeOne(hit.material) || selection.materials.isEmpty()) {
        selection.materials.append(hit.material);
    }
    selection.side = hit.side;
    selection.part = hit.part;
    outlinedSelection_ = selection;
    document().setSelection(selection);
    if (outlineOnClick_) outlineSelection();
}

QList<int> SelectionTool::findSelectedParts() const {
    const Selection& selection = document().selection();
    const QList<Part>& parts = document().scene().model.parts;
    if (selection.part >= 0 && selection.materials == QList{parts[selection.part].material}) return {selection.part};
    const QSet<int> materials(selection.materials.begin(), selection.materials.end());
    QList<int> partIndexes;
    for (int part = 0; part < parts.size(); ++part) {
        if (materials.contains(parts[part].material)) partIndexes.append(part);
    }
    return partIndexes;
}

void SelectionTool::frameSelection() {
    const Scene& scene = document().scene();
    Bounds bounds;
    for (const int index : findSelectedParts()) {
        const Part& part = scene.model.parts[index];
        const glm::mat4 toUnit = scene.model.computeUnitSpaceMatrix() * part.transform;
        for (unsigned corner = 0; corner < 8; ++corner) {
            const glm::bvec3 high(corner & 1U, corner & 2U, corner & 4U);
            bounds.expand(
                glm::vec3(toUnit * glm::vec4(glm::mix(part.mesh->bounds.min, part.mesh->bounds.max, high), 1)));
        }
    }
    if (bounds.isEmpty()) return;
    Camera camera = scene.camera;
    camera.frameSphere(bounds.center(), std::min(glm::length(bounds.size()) / 2, 1.0F));
    document().setCamera(camera);
}

void SelectionTool::flipSelection() {
    document().edit(tr("Flip faces"), [parts = findSelectedParts()](Scene& scene) {
        for (const int part : parts) scene.model.parts[part].flip();
    });
}

void SelectionTool::outlineSelection() {
    if (!viewport().isVisible()) return;
    outlinedSelection_ = document().selection();
    const Scene& scene = document().getOutputScene();
    const auto renderOutline = [scene, selection = outlinedSelection_, size = viewport().imageSize(),
                                ratio = viewport().devicePixelRatioF(),
                                color = themeColors().accent](Renderer& renderer) {
        return drawOutline(scene, {selection.materials, selection.side, color}, size, ratio, renderer);
    };
    const auto onResult = [this, scene, requested = outlinedSelection_](const TaskResult<QImage>& outline) {
        if (requested != outlinedSelection_ || scene.model.parts != document().getOutputScene().model.parts) return;
        outline_ = outline.value_or(QImage());
        outlineCamera_ = scene.camera;
        fade_.stop();
        fade_.start();
        viewport().update();
    };
    outlineSlot_.submit(viewport().renderQueue().createJob(renderOutline), onResult);
}

}  // namespace burnish
