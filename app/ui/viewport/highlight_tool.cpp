#include "ui/viewport/highlight_tool.h"

#include "document/light_edits.h"
#include "ui/viewport/picker.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QMouseEvent>
#include <glm/gtc/type_ptr.hpp>

namespace burnish {

HighlightTool::HighlightTool(Viewport& viewport)
    : ViewportTool(viewport),
      picker_(new Picker(viewport)),
      action_(makeToggleAction("highlight", tr("Place a highlight"), Qt::Key_H)) {
    QLabel* hint = makeCaption();
    connect(action_, &QAction::toggled, viewport.addCard({hint}), &QWidget::setVisible);
    const auto refresh = [this, hint] {
        hint->setText(tr("Drag on the model to place the highlight of light %1").arg(document().selection().light));
    };
    connect(&document(), &Document::selectionChanged, this, refresh);
    refresh();
}

std::optional<Qt::CursorShape> HighlightTool::getCursorAt(QPointF) const {
    return action_->isChecked() ? std::optional(Qt::CrossCursor) : std::nullopt;
}

bool HighlightTool::handlePress(const QMouseEvent& event) {
    if (!action_->isChecked() || event.button() != Qt::LeftButton || event.modifiers() != Qt::NoModifier) return false;
    document().closeUndoStep();
    handleDrag(event.position());
    return true;
}

void HighlightTool::handleDrag(QPointF position) {
    picker_->pick(position, [this](const std::optional<Hit>& hit) {
        if (!hit || document().getOutputScene().model.parts[hit->part].mesh->normals.empty()) return;
        const BurnishLighting& surface = hit->probe.atPixel;
        const auto moveLight = [&](Scene& scene) {
            positionHighlight(scene.lighting.lights.at(document().selection().light), scene.camera,
                              glm::make_vec3(surface.position), glm::make_vec3(surface.normal),
                              glm::make_vec3(surface.toViewer));
        };
        document().edit(tr("Place highlight"), moveLight, Merge::Yes);
    });
}

}  // namespace burnish
