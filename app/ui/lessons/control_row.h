#pragma once

class QWidget;

namespace burnish {

class Attempt;
struct Setting;

// Creates a labelled widget that displays and edits `setting` in the document of `attempt`.
QWidget* makeControlRow(Attempt& attempt, const Setting& setting);

}  // namespace burnish
