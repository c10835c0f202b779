#pragma once

#include <QList>
#include <QWidget>
#include <glm/vec4.hpp>

namespace burnish {

class ColorPicker;
class ColorSwatch;

// A form row with a label and a swatch. The swatch expands a colour picker below the row.
class ColorField : public QWidget {
    Q_OBJECT

public:
    explicit ColorField(const QString& label, QWidget* parent = nullptr);

    glm::vec4 value() const;
    // Does not emit edited().
    void setValue(const glm::vec4& color) { setValues({color}); }
    // Several colours, edited together as in ColorPicker.
    void setValues(const QList<glm::vec4>& colors);
    const QList<glm::vec4>& values() const { return colors_; }
    void setAlphaVisible(bool visible) { alphaVisible_ = visible; }

signals:
    void edited(const glm::vec4& color);
    void editFinished();

private:
    void setExpanded(bool expanded);

    QList<glm::vec4> colors_{glm::vec4(0, 0, 0, 1)};
    ColorSwatch* swatch_;
    ColorPicker* picker_ = nullptr;  // Created lazily, to keep start-up fast.
    bool alphaVisible_ = false;
};

}  // namespace burnish
