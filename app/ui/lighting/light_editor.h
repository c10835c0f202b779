#pragma once

#include "document/document.h"

#include <QWidget>

namespace burnish {

class Section;

// Edits the selected light. Parameters that GL ignores for the light's type are hidden.
class LightEditor : public QWidget {
    Q_OBJECT

public:
    explicit LightEditor(Document& document, QWidget* parent = nullptr);

private:
    const Light& selectedLight() const;
    void editLight(const QString& label, const std::function<void(Light&)>& change, Merge merge = Merge::Yes);
    void addBrightness(Section& section);
    void addKindAndAnchor(Section& section);
    void addParameter(Section& section, const LightParameter& parameter);

    Document& document_;
};

}  // namespace burnish
