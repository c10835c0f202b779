#pragma once

#include "teaching/lessons/setting.h"

namespace burnish {

// A setting that the student can edit.
struct Control {
    Setting setting;
    std::optional<glm::vec4> answer;  // If empty, the answer keeps the initial value.
};

// A condition for completing the task: `componentCount` values, each between `min` and `max`.
struct Goal {
    enum class Kind {
        Value,       // The value of `setting`.
        Point,       // The rendered colour at `point`, or its largest component if `componentCount` is 1.
        Similarity,  // The similarity of the image to the answer's image, in [0, 1].
    };

    Kind kind = Kind::Value;
    QString text;
    Setting setting;
    glm::vec2 point{0};  // In the initial view, whose shorter side spans -1 to 1, with y up.
    QChar letter;        // The label of the point.
    QString vectors;     // The vectors to draw at the point: a subset of N, L, V and H.
    int componentCount = 1;
    glm::vec3 min{std::numeric_limits<float>::lowest()};
    glm::vec3 max{std::numeric_limits<float>::max()};

    // For an RGB Point goal, returns the centre of the accepted colour range.
    std::optional<glm::vec3> getTargetColor() const;
};

// The strings are plain text, in the user's language if the file provides it.
struct Lesson {
    QString path;
    QString title;
    QString explanation;
    QString formula;
    QString task;
    QString hint;
    QString conclusion;
    Scene scene;
    QList<Control> controls;
    QList<Goal> goals;
    QList<Material> targets;  // If not empty, round n takes the controls' answers from target n modulo the count.

    bool hasTargetImage() const;
    // The scene with every control set to its answer.
    Scene buildAnswerScene(int round = 0) const;
};

}  // namespace burnish
