#include "ui/materials/sides_grid.h"

#include "document/ambient_diffuse_link.h"
#include "document/material_edits.h"
#include "document/palette_edits.h"
#include "document/selection_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/ambient_link_box.h"
#include "ui/widgets/color_picker.h"
#include "ui/widgets/color_swatch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/mixed_state.h"

#include <QGridLayout>
#include <QHash>
#include <QLabel>
#include <QMenu>

#include <QGraphicsOpacityEffect>
#include <algorithm>
#include <ranges>

namespace burnish {
namespace {

void setDimmed(QWidget& control, bool isDimmed) {
    if (isDimmed == (control.graphicsEffect() != nullptr)) return;
    auto* effect = isDimmed ? new QGraphicsOpacityEffect(&control) : nullptr;
    if (effect) effect->setOpacity(0.6);
    control.setGraphicsEffect(effect);
}

}  // namespace

SidesGrid::SidesGrid(Document& document, AmbientDiffuseLink& link, const QList<SideValue>& values, QWidget* parent)
    : QWidget(parent), document_(document), link_(link), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(rowSpacing);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(2, 1);
    int row = 0;
    for (const SideValue& value : values) {
        QLabel* label = makeRowLabel(value.label);
        label->setToolTip(tr("%1\nRight-click a value to reset it").arg(value.parameter->glSymbol));
        grid_->addWidget(label, row, 0);
        addCell(value, Face::Front, row);
        addCell(value, Face::Back, row);
        if (value.parameter->glName == unsigned(ColorMaterialMode::Ambient)) {
            ++row;
            grid_->addWidget(makeAmbientLinkBox(document, link, Face::Front), row, 1);
            grid_->addWidget(makeAmbientLinkBox(document, link, Face::Back), row, 2);
        }
        if (value.isColor()) pickerRow_ = ++row;
        ++row;
    }
    observeDocument(document, SceneAspect::SelectedMaterials | SceneAspect::Palette | SceneAspect::Display, this,
                    [this] { refresh(); });
}

void SidesGrid::addCell(const SideValue& value, Face side, int row) {
    const qsizetype index = cells_.size();
    QWidget* control = nullptr;
    if (value.isColor()) {
        auto* swatch = new ColorSwatch;
        connect(swatch, &ColorSwatch::clicked, this, [=, this] { togglePicker(index); });
        control = swatch;
    } else {
        auto* field = new NumberField(value.getRange());
        connect(field, &NumberField::edited, this, [=, this](double number) {
            editCell(cells_[index], QList<glm::vec4>(document_.selection().materials.size(), glm::vec4(float(number))));
        });
        connect(field, &NumberField::editFinished, &link_, &AmbientDiffuseLink::finishEdit);
        control = field;
    }
    control->setAccessibleName((side == Face::Front ? tr("%1, front") : tr("%1, back")).arg(value.label));
    control->setObjectName((side == Face::Front ? "front." : "back.") + QString(value.parameter->key) +
                           (value.firstComponent == 0 ? "" : '.' + QString::number(value.firstComponent)));
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(control, &QWidget::customContextMenuRequested, this,
            [=, this](const QPoint& position) { showMenu(cells_[index], control->mapToGlobal(position)); });
    grid_->addWidget(control, row, side == Face::Front ? 1 : 2);
    cells_.append({value, side, control});
}

Material SidesGrid::getShownMaterial(const Cell& cell, int index) const {
    return cell.value.isIndex() ? makeEffectiveMaterial(document_, index)
                                : document_.scene().model.materials.value(index);
}

// Returns one value per selected material. The last belongs to the current material.
QList<glm::vec4> SidesGrid::collectValues(const Cell& cell) const {
    const auto getValue = [&](const Material& material) { return cell.value.getValue(material.side(cell.side)); };
    if (!cell.value.isIndex() || document_.selection().materials.isEmpty())
        return collectSelectedValues(document_, getValue);
    QList<glm::vec4> values;
    for (const int index : document_.selection().materials) values.append(getValue(getShownMaterial(cell, index)));
    return values;
}

void SidesGrid::refresh() {
    const Material& material = getCurrentMaterial(document_);
    const bool isIndexMode = document_.scene().display.colorMode == ColorMode::Index;
    const ColorMaterial& tracking = material.colorMaterial;
    const QString source = tracking.source == ColorSource::VertexColors ? tr("Vertex colours") : tr("Current colour");
    for (const Cell& cell : std::as_const(cells_)) {
        const QList<glm::vec4> values = collectValues(cell);
        const glm::vec4 value = values.last();
        setDimmed(*cell.control, isIndexMode && !cell.value.isUsedInIndexMode());
        const bool tracked = tracking.isTracking(cell.side, *cell.value.parameter);
        if (cell.control->isEnabledTo(this) == tracked) {
            cell.control->setDisabled(tracked);
            cell.control->setToolTip(tracked ? tr("Colour material has taken this value over") : QString());
        }
        const auto isDifferent = [&](const glm::vec4& other) { return !cell.value.isEqual(other, value); };
        setMixed(*cell.control, !tracked && std::ranges::any_of(values, isDifferent));
        if (auto* swatch = qobject_cast<ColorSwatch*>(cell.control)) {
            swatch->setValue(value);
            swatch->setText(tracked ? source : QString());
        } else {
            qobject_cast<NumberField*>(cell.control)
                ->setValue((tracked ? tracking.color : value)[cell.value.firstComponent]);
        }
    }
    if (pickerCellIndex_ < 0) return;
    const Cell& pickerCell = cells_[pickerCellIndex_];
    picker_->setValues(collectValues(pickerCell));
    // Hiding the picker instead would move the colour-material controls while the user operates them.
    picker_->setEnabled(pickerCell.control->isEnabledTo(this));
}

void SidesGrid::editCell(const Cell& cell, const QList<glm::vec4>& values) {
    QHash<int, glm::vec4> valueByMaterial;
    for (const auto& [material, value] : std::views::zip(document_.selection().materials, values))
        valueByMaterial.insert(material, value);
    selectSide(document_, cell.side);
    const bool bothSides = getEditedFace(document_, cell.side) == Face::FrontAndBack;
    setValues(cell, bothSides ? cell.value.label : cell.control->accessibleName(),
              [&](SideKey key) { return valueByMaterial.value(key.material); });
}

void SidesGrid::setValues(const Cell& cell, const QString& label, const std::function<glm::vec4(SideKey)>& getValue) {
    if (cell.value.isIndex()) {
        editColorIndex(document_, label, cell.side, cell.value.firstComponent,
                       [&](SideKey key) { return getValue(key)[cell.value.firstComponent]; });
    } else {
        link_.editSelection(label, cell.side,
                            [&](Side& side, SideKey key) { cell.value.setValue(side, getValue(key)); });
    }
}

void SidesGrid::togglePicker(qsizetype cell) {
    if (!picker_) {
        picker_ = new ColorPicker(this);
        grid_->addWidget(picker_, pickerRow_, 0, 1, 3);
        connect(picker_, &ColorPicker::edited, this, [this] {
            if (pickerCellIndex_ >= 0) editCell(cells_[pickerCellIndex_], picker_->values());
        });
        connect(picker_, &ColorPicker::editFinished, &link_, &AmbientDiffuseLink::finishEdit);
    }
    // Losing the focus commits pending text to the colour that it was typed for.
    if (QWidget* focused = picker_->focusWidget()) focused->clearFocus();
    if (pickerCellIndex_ >= 0) qobject_cast<ColorSwatch*>(cells_[pickerCellIndex_].control)->setChecked(false);
    pickerCellIndex_ = pickerCellIndex_ == cell ? -1 : cell;
    picker_->setVisible(pickerCellIndex_ >= 0);
    if (pickerCellIndex_ < 0) return;

    picker_->setTabOrderAfter(grid_->itemAtPosition(pickerRow_ - 1, 2)->widget());
    scrollIntoViewForKeyboard(picker_, *cells_[cell].control);
    refresh();
}

void SidesGrid::showMenu(const Cell& cell, const QPoint& position) {
    QMenu menu;
    const auto addResetAction = [&](const QString& text, const std::function<Side(Face, const Material&)>& source) {
        return menu.addAction(text, this, [=, this] {
            setValues(cell, tr("%1: %2").arg(cell.value.label, text), [&](SideKey key) {
                return cell.value.getValue(source(key.face, getShownMaterial(cell, key.material)));
            });
            link_.finishEdit();
        });
    };
    addResetAction(tr("Reset to imported"), [](Face face, const Material& material) {
        return (material.imported ? *material.imported : material).side(face);
    });
    addResetAction(tr("Reset to GL's default"), [](Face, const Material&) { return Side(); });
    addResetAction(
        cell.side == Face::Front ? tr("Copy from the back") : tr("Copy from the front"),
        [](Face face, const Material& material) { return face == Face::Front ? material.back : material.front; })
        ->setEnabled(collectSelectedValues(document_, &Material::linked).contains(false));
    menu.exec(position);
}

}  // namespace burnish
