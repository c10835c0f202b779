#pragma once

#include "document/material_edits.h"
#include "ui/materials/side_value.h"

#include <QWidget>

class QGridLayout;

namespace burnish {

class AmbientDiffuseLink;
class ColorPicker;
class Document;

// A row for each value, with the front's control beside the back's. One colour picker opens under the last colour row,
// so that opening, closing or retargeting it moves no swatch.
class SidesGrid : public QWidget {
    Q_OBJECT

public:
    SidesGrid(Document& document, AmbientDiffuseLink& link, const QList<SideValue>& values, QWidget* parent = nullptr);

private:
    struct Cell {
        SideValue value;
        Face side;
        QWidget* control;
    };

    void addCell(const SideValue& value, Face side, int row);
    Material getShownMaterial(const Cell& cell, int index) const;
    void setValues(const Cell& cell, const QString& label, const std::function<glm::vec4(SideKey)>& getValue);
    QList<glm::vec4> collectValues(const Cell& cell) const;
    void refresh();
    // `values` has one element for each selected material, in selection order.
    void editCell(const Cell& cell, const QList<glm::vec4>& values);
    void togglePicker(qsizetype cell);
    void showMenu(const Cell& cell, const QPoint& position);

    Document& document_;
    AmbientDiffuseLink& link_;
    QGridLayout* grid_;
    QList<Cell> cells_;
    ColorPicker* picker_ = nullptr;
    int pickerRow_ = 0;
    qsizetype pickerCellIndex_ = -1;  // The cell that the picker edits.
};

}  // namespace burnish
