#pragma once

#include <QList>

class QAction;

namespace burnish {

class SelectionTool;
class Viewport;

struct StandardTools {
    SelectionTool& selection;
    QList<QList<QAction*>> actionGroups;  // For a menu.
};

// Adds the tools common to all viewports, with their shortcuts and tool buttons.
StandardTools addStandardTools(Viewport& viewport);

}  // namespace burnish
