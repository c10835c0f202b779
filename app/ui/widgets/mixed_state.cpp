#include "ui/widgets/mixed_state.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QStyle>

namespace burnish {

void setMixed(QWidget& control, bool mixed) {
    if (isMixed(control) == mixed) return;
    control.setProperty("mixed", mixed);
    control.setAccessibleDescription(mixed ? getMixedText() : QString());
    // Qt evaluates property selectors only when it polishes a widget.
    control.style()->unpolish(&control);
    control.style()->polish(&control);
    control.update();
}

bool isMixed(const QWidget& control) { return control.property("mixed").toBool(); }

QString getMixedText() { return QCoreApplication::translate("MixedState", "Mixed"); }

void setCheckBoxState(QCheckBox& box, bool checked, bool mixed) {
    const Qt::CheckState uniformState = checked ? Qt::Checked : Qt::Unchecked;
    box.setCheckState(mixed ? Qt::PartiallyChecked : uniformState);
    box.setTristate(mixed);
    setMixed(box, mixed);
}

}  // namespace burnish
