#include "explorer_helpers.h"

#include "ui/explorer/plots/plots_panel.h"
#include "ui/explorer/terms/terms_panel.h"

namespace burnish::test {

const Explanation& waitForExplanation(WindowFixture& editor) {
    editor.waitForImage();
    const auto& tool = *editor.window().findChild<ProbeTool*>();
    if (!QTest::qWaitFor([&] { return tool.isUpToDate(); }))
        throw std::runtime_error("Timed out waiting for the probe result");
    return tool.explanation().value();
}

const Explanation& clickAndProbe(WindowFixture& editor, QPoint offset) {
    editor.window().showPanel("probe");
    editor.waitForImage();
    editor.click(editor.viewport(), editor.viewport().rect().center() + offset);
    return waitForExplanation(editor);
}

SheetView& findWorksheetView(WindowFixture& editor) { return editor.findWidget<SheetView>("Lighting equation"); }

QPoint findTermCenter(WindowFixture& editor, const QString& name) {
    const QList<SheetLayout::HitTarget>& targets = findWorksheetView(editor).targets();
    const auto found = std::ranges::find(targets, name, &SheetLayout::HitTarget::name);
    if (found == targets.end()) throw std::runtime_error("No term named " + name.toStdString());
    return found->box.center().toPoint();
}

void waitForPlots(WindowFixture& editor) {
    waitForExplanation(editor);
    editor.viewport().repaint();
    if (!QTest::qWaitFor([&] { return editor.window().findChild<PlotsPanel*>()->isUpToDate(); }))
        throw std::runtime_error("The plots were not drawn");
}

void showTermsPanel(WindowFixture& editor) {
    editor.window().showPanel("terms");
    editor.waitForImage();
    if (!QTest::qWaitFor([&] { return editor.window().findChild<TermsPanel*>()->isUpToDate(); }, 30000)) {
        throw std::runtime_error("The terms were not drawn");
    }
}

}  // namespace burnish::test
