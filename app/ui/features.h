// Each function installs one feature's panels, menu items and tool buttons. Editor calls them in sequence.
#pragma once

#include "ui/editor_context.h"

namespace burnish {

void addOpenActions(const EditorContext& context);
void addFileDropHandler(const EditorContext& context);
void addSaveActions(const EditorContext& context);
void addLoadingProgress(const EditorContext& context);
void addRecovery(const EditorContext& context);
void addHistory(const EditorContext& context);
void addGlCode(const EditorContext& context);
void addDiagnostics(const EditorContext& context);
void addLessons(const EditorContext& context);
void addMaterials(const EditorContext& context);
void addExport(const EditorContext& context);
void addLibrary(const EditorContext& context);
void addModelPanel(const EditorContext& context);
void addViewport(const EditorContext& context);
void addLighting(const EditorContext& context);
void addPalette(const EditorContext& context);
void addExplorer(const EditorContext& context);
void addColorMode(const EditorContext& context);
void addLearningToggle(const EditorContext& context);
void addWindowCommands(const EditorContext& context);
void addHelp(const EditorContext& context);

}  // namespace burnish
