// The lighting equation at a pixel, as rows of cells that the window typesets and the command line prints. In `symbol`
// and `valueText`, _ begins a subscript and ^ a superscript, as in "d_m" and "(N·H)^n".
#pragma once

#include "preview/probe/explanation.h"

namespace burnish {

// The quantity that a cell represents.
struct CellSubject {
    QString description;
    // The controls that set the quantity, as "OWNER.KEY". OWNER is front, back, light, lightModel, colorMaterial or
    // material.
    QStringList controls;
    QString vectors;  // A subset of the letters N, L, V and H.
    std::optional<int> light;

    bool operator==(const CellSubject&) const = default;
};

struct SheetCell {
    enum class Kind {
        Symbol,      // The symbol alone: an operator, a bracket or a term of a formula.
        Number,      // The symbol and its value.
        Reciprocal,  // Like Number, displayed as 1 / value.
        Rgb,         // The symbol, and a colour as three numbers.
        Swatch,      // A colour swatch and its name. `valueText` is drawn on the swatch.
    };

    Kind kind = Kind::Symbol;
    QString symbol;
    QString valueText;
    glm::vec3 color{0};
    CellSubject subject;
    bool tracked = false;  // The value comes from colour-material mode.
};

// A colour index, with the material's ambient, diffuse and specular indexes.
struct RampPosition {
    std::array<glm::vec3, paletteSize> palette{};
    glm::vec3 colorIndexes{0};
    float index = 0;
};

struct SheetRow {
    QString name;
    QList<SheetCell> cells;
    QString remark;  // Plain text.
    std::optional<RampPosition> ramp;
};

struct SheetBlock {
    QString title;  // Plain text.
    QList<SheetRow> rows;
    // Set in a light's block: the light index, and the light's terms, which are shown when the block is collapsed.
    std::optional<int> light;
    QList<SheetCell> summary;
};

using Worksheet = QList<SheetBlock>;

// Under per-vertex lighting, the equation is evaluated at Explanation::selectVertex(vertex).
Worksheet makeWorksheet(const Explanation& explanation, std::optional<int> vertex = {});

// Formats `sheet` in columns, for a fixed-width font.
QString formatWorksheet(const Worksheet& sheet);

}  // namespace burnish
