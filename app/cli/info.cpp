#include <ranges>
#include "cli/command.h"
#include "models/open/describe.h"
#include "models/palette/fit.h"

namespace burnish {
namespace {

void runInfoCommand(const Invocation& invocation) {
    if (invocation.getFilePath().isEmpty()) throw UsageError(Invocation::tr("Name the file to describe."));
    OpenResult opened = invocation.openScene();
    // Report the colour indexes after palette resolution. All other values are reported as stored.
    const Scene resolved = resolvePalette(opened.scene);
    for (auto [material, resolvedMaterial] : std::views::zip(opened.scene.model.materials, resolved.model.materials)) {
        material.front.colorIndexes = resolvedMaterial.front.colorIndexes;
        material.back.colorIndexes = resolvedMaterial.back.colorIndexes;
        material.clearIndexFits();
    }
    const FileKind kind = detectFileKind(invocation.getFilePath());
    if (invocation.hasOption("json")) {
        printOutput(describeAsJson(opened, kind));
    } else {
        printOutput(describeAsText(opened, kind));
    }
}

}  // namespace

Command makeInfoCommand() {
    return {"info",
            Invocation::tr("FILE"),
            Invocation::tr("Describes a model, a preset or a document."),
            {Invocation::makeJsonOption()},
            runInfoCommand};
}

}  // namespace burnish
