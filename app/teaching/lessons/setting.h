#pragma once

#include "models/scene/scene.h"

#include <functional>

namespace burnish {

// A scene property that a lesson names in a control or a goal. Its value is passed as a vec4: a switch is 0 or 1, and a
// choice is an index into `options`.
struct Setting {
    enum class Kind { Number, Angle, Index, Rgb, Vector, Switch, Choice };

    struct Option {
        QString key;
        QString label;
    };

    QString key;
    QString label;
    Kind kind = Kind::Number;
    std::function<glm::vec4(const Scene&)> get;
    std::function<void(Scene&, const glm::vec4&)> set;
    Range sliderRange{0, 1};
    Range allowed;
    QList<Option> options;

    int componentCount() const { return kind == Kind::Rgb || kind == Kind::Vector ? 3 : 1; }
};

// `key` is a name such as "material.diffuse", "light0.spotCutoff" or "twoSided". Material keys refer to material 0.
std::optional<Setting> findSetting(const QString& key);

}  // namespace burnish
