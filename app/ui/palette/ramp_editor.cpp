#include "ui/palette/ramp_editor.h"

#include "document/palette_edits.h"
#include "models/palette/ramp_edits.h"
#include "ui/document_observers.h"
#include "ui/palette/ramp_bar.h"
#include "ui/widgets/color_field.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>
#include <QToolButton>

#include <algorithm>

namespace burnish {

RampEditor::RampEditor(Document& document)
    : Section(tr("Ramp")),
      document_(document),
      names_(new QComboBox),
      bar_(new RampBar),
      entry_(
          new NumberField({.softMaximum = paletteSize - 1, .minimum = 0, .maximum = paletteSize - 1, .decimals = 0})),
      color_(new ColorField(tr("Stop colour"))),
      removeRamp_(makeIconButton("trash", tr("Remove this ramp"))),
      removeStop_(makeIconButton("trash", tr("Remove this stop"))) {
    names_->setAccessibleName(tr("Ramp"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    entry_->setAccessibleName(tr("Stop index"));
    addRampButtons();
    addRow(names_);
    addRow(bar_);
    addRow(tr("Stop"), makeHBox({entry_, removeStop_}));
    addRow(color_);

    const auto moveCurrentStop = [this](int entry) { editRamp([&](Ramp& ramp) { moveStop(ramp, stop_, entry); }); };
    connect(names_, &QComboBox::activated, this, &RampEditor::selectRamp);
    connect(bar_, &RampBar::entryPressed, this,
            [this](int entry) { editRamp([&](Ramp& ramp) { stop_ = findOrInsertStop(ramp, entry); }); });
    connect(bar_, &RampBar::draggedTo, this, moveCurrentStop);
    connect(entry_, &NumberField::edited, this, [moveCurrentStop](double entry) { moveCurrentStop(qRound(entry)); });
    connect(color_, &ColorField::edited, this,
            [this](const Color& color) { editRamp([&](Ramp& ramp) { ramp.stops[stop_].color = color; }); });
    connect(removeStop_, &QToolButton::clicked, this, [this] {
        editRamp([this](Ramp& ramp) { ramp.stops.removeAt(stop_); });
        document_.closeUndoStep();
    });
    connect(bar_, &RampBar::editFinished, &document, &Document::closeUndoStep);
    connect(entry_, &NumberField::editFinished, &document, &Document::closeUndoStep);
    connect(color_, &ColorField::editFinished, &document, &Document::closeUndoStep);
    observeDocument(document, SceneAspect::Palette | SceneAspect::Display, this, [this] { refresh(); });
}

void RampEditor::addRampButtons() {
    QToolButton* add = makeIconButton("plus", tr("Add a ramp"));
    addHeaderWidget(add);
    addHeaderWidget(removeRamp_);
    connect(add, &QToolButton::clicked, this, [this] {
        const Ramp ramp = makeRamp(document_.getOutputScene().palette, tr("Ramp %1").arg(ramps().size() + 1));
        editRamps(document_, tr("Add ramp"), [&](QList<Ramp>& rampList) { rampList.append(ramp); });
        selectRamp(int(ramps().size()) - 1);
    });
    connect(removeRamp_, &QToolButton::clicked, this, [this] {
        editRamps(document_, tr("Remove ramp"), [this](QList<Ramp>& rampList) { rampList.removeAt(ramp_); });
    });
}

void RampEditor::editRamp(const std::function<void(Ramp&)>& change) {
    // A field commits its typed text when it is hidden, possibly after its ramp has been removed.
    if (document_.scene().display.colorMode != ColorMode::Index) return;
    if (stop_ >= ramps().value(ramp_).stops.size()) return;
    editRamps(document_, tr("Edit ramp"), [&](QList<Ramp>& rampList) { change(rampList[ramp_]); }, Merge::Yes);
    refresh();
}

void RampEditor::selectRampAt(int entry) {
    if (const int ramp = findRampIndex(document_.getOutputScene().palette, entry); ramp >= 0) selectRamp(ramp);
}

void RampEditor::selectRamp(int ramp) {
    ramp_ = ramp;
    refresh();
}

void RampEditor::refresh() {
    const Scene& scene = document_.getOutputScene();
    const Selection& selection = document_.selection();
    if (scene.display.colorMode != ColorMode::Index) {
        lastSelection_.reset();
        return;
    }
    // Applying a preset changes the side's colour, and assigns another ramp to the side.
    const std::pair key(selection, scene.model.materials.value(selection.material()).side(selection.side).diffuse);
    if (std::exchange(lastSelection_, key) != key && selection.material() >= 0) {
        const float diffuse = scene.model.materials[selection.material()].side(selection.side).colorIndexes.y;
        ramp_ = findRampIndex(scene.palette, qRound(std::clamp(diffuse, 0.0F, float(paletteSize))));
    }
    ramp_ = std::max(std::min(ramp_, int(ramps().size()) - 1), 0);
    const Ramp ramp = ramps().value(ramp_);
    stop_ = std::max(std::min(stop_, int(ramp.stops.size()) - 1), 0);

    QStringList names;
    for (const Ramp& listedRamp : ramps()) names.append(listedRamp.name);
    if (std::exchange(shownNames_, names) != names) {
        names_->clear();
        names_->addItems(names);
    }
    names_->setCurrentIndex(ramp_);
    bar_->setRamp(ramp, stop_);
    entry_->setValue(ramp.stops.value(stop_).index);
    color_->setValue({ramp.stops.value(stop_).color, 1});
    for (QWidget* control : QList<QWidget*>{bar_, entry_, color_}) control->setEnabled(!ramp.stops.isEmpty());
    removeRamp_->setEnabled(!ramps().isEmpty());
    removeStop_->setEnabled(ramp.stops.size() > 2);
    emit rangeChanged(ramp.stops.isEmpty() ? paletteSize : ramp.stops.first().index,
                      ramp.stops.value(ramp.stops.size() - 1).index);
}

}  // namespace burnish
