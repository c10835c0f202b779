#pragma once

#include "ui/viewport/viewport_tool.h"

namespace burnish {

// The actions for the display options: shading, overlays and background.
class DisplayActions : public ViewportTool {
    Q_OBJECT

public:
    explicit DisplayActions(Viewport& viewport);

    QMenu* menu() const { return menu_; }
    QAction* orientationAction() const { return orientation_; }

private:
    void observeDisplay(const std::function<void(const Display&)>& refresh);
    QAction* bindToggle(QAction* action, bool Display::* member);
    template <class Value>
    void addExclusiveActions(QMenu& menu, Value Display::* member, const QList<std::pair<QString, Value>>& choices);
    void addBackgrounds();

    QMenu* menu_;
    QAction* orientation_;
};

}  // namespace burnish
