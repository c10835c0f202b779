#include "ui/explorer/plots/plots_panel.h"
#include "ui/explorer/probe/probe_panel.h"
#include "ui/explorer/probe/probe_tool.h"
#include "ui/explorer/terms/term_tool.h"
#include "ui/explorer/terms/terms_panel.h"
#include "ui/features.h"
#include "ui/viewport/selection_tool.h"
#include "ui/viewport/standard_tools.h"
#include "ui/window/main_window.h"

#include <QDockWidget>

namespace burnish {

void addExplorer(const EditorContext& context) {
    MainWindow& window = context.window;
    Viewport& viewport = context.viewport;
    auto* termTool = viewport.addTool<TermTool>();
    auto* probeTool = viewport.addTool<ProbeTool>();

    const QDockWidget& probe =
        window.addPanel("probe", MainWindow::tr("Probe"), new ProbePanel(window, *probeTool), DockPosition::Learn);
    auto* termsPanel = new TermsPanel(window, viewport, *termTool);
    const QDockWidget& terms = window.addPanel("terms", MainWindow::tr("Terms"), termsPanel, DockPosition::Learn);
    auto* plotsPanel = new PlotsPanel(window, viewport, *probeTool);
    const QDockWidget& plots = window.addPanel("plots", MainWindow::tr("Plots"), plotsPanel, DockPosition::Learn);

    // Hidden panels are not updated. The plots also need the probe, because they mark the probed point.
    for (const QDockWidget* dock : {&probe, &plots}) {
        QObject::connect(dock, &QDockWidget::visibilityChanged, probeTool,
                         [probeTool, dock, &selection = context.viewportTools.selection](bool visible) {
                             probeTool->setRequestedBy(dock, visible);
                             selection.setOutlineOnClick(!probeTool->isActive());
                         });
    }
    QObject::connect(&terms, &QDockWidget::visibilityChanged, termsPanel, &TermsPanel::setActive);
    QObject::connect(&plots, &QDockWidget::visibilityChanged, plotsPanel, &PlotsPanel::setActive);
    QObject::connect(&window, &MainWindow::learningChanged, termTool, [termTool] { termTool->setView({}); });
}

}  // namespace burnish
