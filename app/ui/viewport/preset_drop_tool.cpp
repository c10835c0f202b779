#include "ui/viewport/preset_drop_tool.h"

#include "models/library/translations.h"
#include "models/open/open.h"
#include "ui/materials/material_files.h"
#include "ui/viewport/picker.h"
#include "ui/viewport/preset_mime.h"
#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace burnish {
namespace {

// Returns std::nullopt for an unreadable file, so that the window handles the drop and reports the error.
std::optional<Preset> readDraggedPreset(const QMimeData& data, QStringList& warnings) {
    warnings.clear();
    const QString path = data.hasFormat(presetMimeType) ? QString::fromUtf8(data.data(presetMimeType))
                                                        : data.urls().value(0).toLocalFile();
    if (detectFileKind(path) != FileKind::Preset) return {};
    try {
        return readPreset(path, &warnings);
    } catch (const FileError&) {
        return {};
    }
}

Edit makePresetEdit(const Preset& preset, const Hit& hit, Qt::KeyboardModifiers modifiers) {
    const Face face = modifiers.testFlag(Qt::ShiftModifier) ? hit.side : Face::FrontAndBack;
    return [presetMaterial = preset.material, material = hit.material, face](Scene& scene) {
        applyPreset(scene.model.materials[material], presetMaterial, face);
    };
}

}  // namespace

PresetDropTool::PresetDropTool(Viewport& viewport) : ViewportTool(viewport), picker_(new Picker(viewport)) {
    viewport.setAcceptDrops(true);
    viewport.installEventFilter(this);
}

bool PresetDropTool::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave) handleDragLeave();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;

    auto& drag = *static_cast<QDropEvent*>(event);
    if (type == QEvent::DragEnter) dragged_ = readDraggedPreset(*drag.mimeData(), draggedWarnings_);
    if (!dragged_) return false;
    // Shift would otherwise select a move action, which removes the source file.
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    if (type == QEvent::Drop) {
        handleDrop(drag);
    } else {
        handleDragMove(drag);
    }
    return true;
}

void PresetDropTool::handleDragMove(const QDropEvent& event) {
    picker_->pick(event.position(), [this, modifiers = event.modifiers()](const std::optional<Hit>& hit) {
        if (dragged_) document().setPreview(hit ? makePresetEdit(*dragged_, *hit, modifiers) : Edit());
    });
}

void PresetDropTool::handleDrop(const QDropEvent& event) {
    const auto applyAtHit = [this, preset = *dragged_, modifiers = event.modifiers()](const std::optional<Hit>& hit) {
        document().setPreview({});
        if (!hit) return;
        document().setSelection({{hit->material}, hit->side, hit->part, document().selection().light});
        const QString& name = preset.material.name;
        document().edit(tr("Apply %1").arg(preset.path.startsWith(':') ? translateLibraryText(name) : name),
                        makePresetEdit(preset, *hit, modifiers));
    };
    dragged_.reset();
    if (auto* window = qobject_cast<MainWindow*>(viewport().window())) postWarnings(*window, draggedWarnings_);
    picker_->pick(event.position(), applyAtHit);
}

void PresetDropTool::handleDragLeave() {
    if (std::exchange(dragged_, {})) document().setPreview({});
}

}  // namespace burnish
