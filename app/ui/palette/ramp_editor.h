#pragma once

#include "document/document.h"
#include "ui/widgets/section.h"

class QComboBox;

namespace burnish {

class ColorField;
class NumberField;
class RampBar;

// Edits one palette ramp, initially the one that the selected side uses.
class RampEditor : public Section {
    Q_OBJECT

public:
    explicit RampEditor(Document& document);

    // Selects the ramp that contains `entry`.
    void selectRampAt(int entry);

signals:
    void rangeChanged(int first, int last);

private:
    const QList<Ramp>& ramps() const { return document_.getOutputScene().palette.ramps; }
    void addRampButtons();
    void editRamp(const std::function<void(Ramp&)>& change);
    void selectRamp(int ramp);
    void refresh();

    Document& document_;
    QComboBox* names_;
    RampBar* bar_;
    NumberField* entry_;
    ColorField* color_;
    QToolButton* removeRamp_;
    QToolButton* removeStop_;
    QStringList shownNames_;
    int ramp_ = 0;
    int stop_ = 0;
    std::optional<std::pair<Selection, Color>> lastSelection_;
};

}  // namespace burnish
