#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace burnish {

enum class Projection { Perspective, Orthographic };
enum class StandardView { Front, Back, Left, Right, Top, Bottom };

// Orbits a target in unit space, with Y up. Angles are in degrees. The default shows the whole model.
struct Camera {
    glm::vec3 target{0};
    float yaw = 25;    // 0 looks from +Z, and 90 from +X.
    float pitch = 15;  // 90 looks from above.
    float distance = 4.2F;
    float fieldOfView = 30;  // Across the image's shorter side.
    Projection projection = Projection::Perspective;

    glm::vec3 computeEyePosition() const;
    glm::mat4 computeViewMatrix() const;  // From unit space to eye coordinates.
    glm::mat4 computeProjectionMatrix(float aspect) const;

    void orbit(float yawDelta, float pitchDelta);
    // Moves the model right and up by `offset`, in units of the image's shorter side.
    void pan(const glm::vec2& offset);
    // A factor above 1 moves closer.
    void zoom(float factor);
    // Fits a sphere (by default the whole model) into the view, without changing the view direction.
    void frameSphere(const glm::vec3& center = glm::vec3(0), float radius = 1);
    // Sets the yaw and pitch of `view`, and frames the whole model.
    void setStandardView(StandardView view);

    bool operator==(const Camera&) const = default;
};

}  // namespace burnish
