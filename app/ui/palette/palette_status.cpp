#include "ui/palette/palette_status.h"

#include "document/document.h"
#include "models/palette/fit.h"
#include "ui/document_observers.h"
#include "ui/widgets/controls.h"

#include <QLabel>

namespace burnish {
namespace {

QString describePalette(const Scene& scene) {
    if (!scene.palette.automatic) {
        return QCoreApplication::translate("PalettePanel",
                                           "The palette is manual: it no longer follows the RGBA colours, but a preset "
                                           "still gets a ramp. “Fit to RGBA” in the Palette panel makes it automatic.");
    }
    const QString status = QCoreApplication::translate(
        "PalettePanel", "The palette is automatic: it follows the RGBA colours until you change an index or a ramp.");
    return scene.display.colorMode == ColorMode::Index ? (status + ' ' + getRampSharingWarning(scene)).trimmed()
                                                       : status;
}

}  // namespace

QLabel* makePaletteStatus(Document& document) {
    QLabel* label = makeNote();
    observeDocumentThrottled(document, SceneAspect::Palette | SceneAspect::Display, label,
                             [label, &document] { label->setText(describePalette(document.scene())); });
    return label;
}

}  // namespace burnish
