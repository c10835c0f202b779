#pragma once

#include "preview/probe/explanation.h"
#include "teaching/lessons/lesson.h"

namespace burnish {

// The result of evaluating one goal on a scene.
struct Grade {
    bool met = false;
    std::optional<glm::vec3> measuredValue;     // Empty if the goal's point is not visible.
    std::optional<glm::vec3> position;          // The goal's point, in unit space.
    std::shared_ptr<const Explanation> probed;  // Set if the goal's point is visible.
    bool missesModel = false;
    int worstControl = -1;  // For a Similarity goal: the control whose answer would raise the score most.
};

// Returns one Grade per goal of `lesson`. Colours are read from rendered images.
QList<Grade> gradeScene(const Lesson& lesson, const Scene& answer, const Scene& scene, Renderer& renderer);

}  // namespace burnish
