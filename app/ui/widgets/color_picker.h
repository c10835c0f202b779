#pragma once

#include <QList>
#include <QWidget>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <functional>

namespace burnish {

class ColorWheel;
class NumberField;
class TextField;
class SegmentedControl;

// A wheel, HSV or RGB numbers, and hex. Alpha passes through unchanged unless its field is shown.
// It can edit several colours at once: each control changes only its own channels in each of them.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    explicit ColorPicker(QWidget* parent = nullptr);

    // Does not emit edited().
    void setValue(const glm::vec4& color) { setValues({color}); }
    // `colors` must not be empty. The last is displayed, and is the argument of edited().
    void setValues(const QList<glm::vec4>& colors);
    QList<glm::vec4> values() const;
    void setAlphaVisible(bool visible);
    void setTabOrderAfter(QWidget* previous);

signals:
    void edited(const glm::vec4& color);
    void editFinished();

private:
    struct Entry {
        glm::vec4 color{0, 0, 0, 1};
        glm::vec3 hsv{};  // Retains the hue of a grey, and the hue and saturation of black.

        void setColor(const glm::vec4& value);
    };

    bool isHsvMode() const;
    void configureChannelFields();
    void refresh();
    void editChannel(int channel, float value);
    void editHsv(const std::function<void(glm::vec3&)>& change);
    void editRgba(const std::function<void(glm::vec4&)>& change);
    void commitHex();

    QList<Entry> entries_;
    ColorWheel* wheel_;
    SegmentedControl* model_;
    std::array<NumberField*, 3> channels_{};
    NumberField* alpha_;
    TextField* hex_;
};

}  // namespace burnish
