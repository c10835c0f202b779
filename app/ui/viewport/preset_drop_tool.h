#pragma once

#include "models/library/presets.h"
#include "ui/viewport/viewport_tool.h"

class QDropEvent;

namespace burnish {

class Picker;

// Previews a dragged preset on the material under the cursor, and applies it on drop. With Shift, it applies only to
// the side under the cursor.
class PresetDropTool : public ViewportTool {
    Q_OBJECT

public:
    explicit PresetDropTool(Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void handleDragMove(const QDropEvent& event);
    void handleDrop(const QDropEvent& event);
    void handleDragLeave();

    Picker* picker_;
    std::optional<Preset> dragged_;
    QStringList draggedWarnings_;
};

}  // namespace burnish
