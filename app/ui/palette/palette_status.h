#pragma once

class QLabel;

namespace burnish {

class Document;

// Creates a label that states whether the palette is automatic or manual. Its height varies, so do not put a control
// directly below it.
QLabel* makePaletteStatus(Document& document);

}  // namespace burnish
