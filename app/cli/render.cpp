#include "cli/command.h"
#include "cli/output_protection.h"
#include "models/files/input_files.h"
#include "models/palette/fit.h"
#include "preview/image_job.h"
#include "preview/renderer.h"

#include <QFileInfo>

namespace burnish {
namespace {

void runRenderCommand(const Invocation& invocation) {
    const QString path = invocation.getRequiredOption("output");
    const ImageOptions options{.size = invocation.parseSize(),
                               .transparentBackground = invocation.hasOption("transparent")};
    const QStringList suffixes = listWritableImageSuffixes(options.transparentBackground);
    if (!suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        const QString messageTemplate =
            options.transparentBackground
                ? Invocation::tr("%1: With --transparent, the image's name must end in one of: %2.")
                : Invocation::tr("%1: The image's name must end in one of: %2.");
        throw UsageError(messageTemplate.arg(path, suffixes.join(", ")));
    }
    const Scene scene = resolvePalette(invocation.openScene().scene);
    requireGeometry(scene.model);
    if (!invocation.hasOption("replace"))
        runWithReplaceHint([&] { requireDistinctFromInputs(path, listInputFiles(invocation, scene)); });
    Renderer renderer(Reuse::OneImage);
    writeImageFile(renderImage(scene, options, renderer), path);
}

}  // namespace

Command makeRenderCommand() {
    return {"render",
            Invocation::tr("[FILE] -o OUT.png"),
            Invocation::tr("Draws an image."),
            {{{"o", "output"}, Invocation::tr("The image to write."), Invocation::tr("OUT")},
             {"transparent", Invocation::tr("Leave the background clear.")},
             {"replace", Invocation::tr("Allow OUT to replace an input file, such as a texture.")}},
            runRenderCommand};
}

}  // namespace burnish
