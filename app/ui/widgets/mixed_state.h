// The state of a control whose value differs among the selected items.
#pragma once

#include <QString>

class QCheckBox;
class QWidget;

namespace burnish {

// Sets the "mixed" property, which the style sheet and the custom-painted controls read, and the accessible
// description.
void setMixed(QWidget& control, bool mixed);
bool isMixed(const QWidget& control);
// The text shown instead of a mixed value.
QString getMixedText();

// A mixed box is partially checked, and a click checks it.
void setCheckBoxState(QCheckBox& box, bool checked, bool mixed);

}  // namespace burnish
