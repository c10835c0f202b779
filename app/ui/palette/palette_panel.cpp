#include "models/palette/fit.h"
#include "ui/document_observers.h"
#include "ui/features.h"
#include "ui/palette/palette_grid.h"
#include "ui/palette/palette_status.h"
#include "ui/palette/ramp_editor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace burnish {
namespace {

class PalettePanel {
    Q_DECLARE_TR_FUNCTIONS(PalettePanel)
};

bool isInIndexMode(const Document& document) { return document.scene().display.colorMode == ColorMode::Index; }

Section* makeIndexModeIntroSection(Document& document) {
    auto* section = new Section(PalettePanel::tr("Colour-index mode"));
    section->addRow(
        makeNote(PalettePanel::tr("In this mode, lighting gives each pixel a place in a palette of 256 colours. "
                                  "A side names three places: for shadow, for full light and for its highlight.")));
    auto* switchButton = new QPushButton(PalettePanel::tr("Switch to colour-index mode"));
    section->addRow(switchButton);
    QObject::connect(switchButton, &QPushButton::clicked, &document, [&document] {
        document.changeDisplay([](Display& display) { display.colorMode = ColorMode::Index; });
    });
    return section;
}

Section* makePaletteSection(Document& document, PaletteGrid* grid) {
    auto* section = new Section(PalettePanel::tr("Palette"));
    auto* dither = new QCheckBox(PalettePanel::tr("Dither"));
    auto* fit = new QPushButton(PalettePanel::tr("Fit to RGBA"));
    section->addRow(grid);
    section->addRow(makeNote(
        PalettePanel::tr("Drag the ambient, diffuse and specular indexes: round for the front, square for the back.")));
    section->addRow(makeHBox({dither, fit}));

    QObject::connect(dither, &QCheckBox::clicked, &document, [&document, dither](bool on) {
        document.edit(dither->text(), [on](Scene& scene) { scene.palette.dither = on; });
    });
    QObject::connect(fit, &QPushButton::clicked, &document,
                     [&document, fit] { document.edit(fit->text(), resetPalette); });
    observeDocument(document, SceneAspect::Palette, section,
                    [&document, dither] { dither->setChecked(document.scene().palette.dither); });
    return section;
}

}  // namespace

void addPalette(const EditorContext& context) {
    MainWindow& window = context.window;
    Document& document = context.document;
    auto* grid = new PaletteGrid(document);
    auto* ramps = new RampEditor(document);
    QObject::connect(grid, &PaletteGrid::entryClicked, ramps, &RampEditor::selectRampAt);
    QObject::connect(ramps, &RampEditor::rangeChanged, grid, &PaletteGrid::setHighlightedRange);
    ramps->addRow(makePaletteStatus(document));
    QObject::connect(&document, &Document::paletteOverflowed, &window, [&window, &document] {
        const auto refit = [&window, &document] {
            document.edit(PalettePanel::tr("Fit to RGBA"), resetPalette);
            window.notices().dismiss("palette");
        };
        window.notices().post(
            {.kind = Notice::Kind::Warning,
             .text = PalettePanel::tr("The palette is full, so the material shares the nearest ramp."),
             .topic = "palette",
             .actions = {{PalettePanel::tr("Fit to RGBA"), refit}}});
    });
    Section* introSection = makeIndexModeIntroSection(document);
    Section* palette = makePaletteSection(document, grid);

    window.addPanel("palette", PalettePanel::tr("Palette"), makeScrollableColumn({introSection, palette, ramps}),
                    DockPosition::Right);

    observeDocument(document, SceneAspect::Display, palette, [&document, introSection, palette, ramps] {
        introSection->setVisible(!isInIndexMode(document));
        palette->setVisible(isInIndexMode(document));
        ramps->setVisible(isInIndexMode(document));
    });
}

}  // namespace burnish
