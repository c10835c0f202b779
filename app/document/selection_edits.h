// Functions that each set one field of a document's selection.
#pragma once

#include "document/document.h"

namespace burnish {

inline void selectSide(Document& document, Face side) {
    Selection selection = document.selection();
    selection.side = side;
    document.setSelection(selection);
}

inline void selectLight(Document& document, int light) {
    Selection selection = document.selection();
    selection.light = light;
    document.setSelection(selection);
}

}  // namespace burnish
