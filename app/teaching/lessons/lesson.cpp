#include "teaching/lessons/lesson.h"

#include "models/palette/ramp_allocation.h"

#include <algorithm>

namespace burnish {

std::optional<glm::vec3> Goal::getTargetColor() const {
    if (kind != Kind::Point || componentCount != 3) return {};
    return (glm::clamp(min, 0.0F, 1.0F) + glm::clamp(max, 0.0F, 1.0F)) / 2.0F;
}

bool Lesson::hasTargetImage() const {
    return std::ranges::find(goals, Goal::Kind::Similarity, &Goal::kind) != goals.end();
}

Scene Lesson::buildAnswerScene(int round) const {
    Scene source = scene;
    if (!targets.isEmpty()) source.model.materials[0] = targets[round % targets.size()];
    Scene answered = scene;
    for (const auto& [setting, value] : controls) {
        if (value || setting.get(source) != setting.get(scene))
            setting.set(answered, value.value_or(setting.get(source)));
    }
    updateIndexFits(answered, scene);
    return answered;
}

}  // namespace burnish
