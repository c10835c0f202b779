#include "ui/viewport/standard_tools.h"

#include "ui/lighting/solo_badge.h"
#include "ui/viewport/cutaway_tool.h"
#include "ui/viewport/display_actions.h"
#include "ui/viewport/highlight_tool.h"
#include "ui/viewport/light_tool.h"
#include "ui/viewport/navigation_tool.h"
#include "ui/viewport/preset_drop_tool.h"
#include "ui/viewport/selection_tool.h"
#include "ui/viewport/wipe_tool.h"
#include "ui/widgets/controls.h"

#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace burnish {

StandardTools addStandardTools(Viewport& viewport) {
    QWidget* buttonRow = makeHBox({});
    viewport.addCard({buttonRow})->show();
    const auto* navigation = viewport.addTool<NavigationTool>();
    const auto* highlight = viewport.addTool<HighlightTool>();
    const auto* wipe = viewport.addTool<WipeTool>();
    auto* selection = viewport.addTool<SelectionTool>();
    const auto* cutaway = viewport.addTool<CutawayTool>();
    const auto* lights = viewport.addTool<LightTool>();
    viewport.addTool<PresetDropTool>();
    const auto* display = new DisplayActions(viewport);
    addSoloBadge(viewport);

    for (QWidget* button : {makeActionButton(navigation->frameAction()),
                            makeMenuButton("camera", Viewport::tr("Camera"), navigation->viewMenu()),
                            makeMenuButton("wireframe", Viewport::tr("Display"), display->menu()),
                            makeActionButton(display->orientationAction()), makeActionButton(cutaway->action()),
                            makeActionButton(lights->action()), makeActionButton(highlight->action()),
                            makeActionButton(wipe->action())}) {
        buttonRow->layout()->addWidget(button);
    }
    QList<QList<QAction*>> groups{
        {navigation->frameAction(), selection->frameAction(), navigation->viewMenu()->menuAction()},
        {display->menu()->menuAction(), display->orientationAction(), cutaway->action(), selection->flipAction()},
        {lights->action(), highlight->action()},
        {wipe->action(), wipe->captureAction()}};
    for (const QList<QAction*>& group : std::as_const(groups)) viewport.addActions(group);
    return {*selection, groups};
}

}  // namespace burnish
