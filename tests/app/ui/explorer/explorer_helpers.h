// Helper functions for the tests and screenshots of the Probe, Terms and Plots panels.
#pragma once

#include "edit_helpers.h"
#include "ui/explorer/probe/probe_tool.h"
#include "ui/explorer/probe/sheet_view.h"

namespace burnish::test {

// Waits for rendering and probing to finish, and returns the explanation. Throws if the probed point is outside the
// view.
const Explanation& waitForExplanation(WindowFixture& editor);
// Opens the Probe panel, clicks at `offset` pixels from the viewport's centre, and returns the explanation.
const Explanation& clickAndProbe(WindowFixture& editor, QPoint offset);

SheetView& findWorksheetView(WindowFixture& editor);
// Returns the centre of the first term, row or heading named `name`.
QPoint findTermCenter(WindowFixture& editor, const QString& name);

// Waits until the open Plots panel is up to date with the document.
void waitForPlots(WindowFixture& editor);
// Opens the Terms panel and waits until its images are rendered.
void showTermsPanel(WindowFixture& editor);

}  // namespace burnish::test
