#include "teaching/lessons/grading.h"

#include "models/palette/fit.h"
#include "preview/renderer.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>

namespace burnish {
namespace {

// Odd dimensions, so that one pixel is exactly at the centre.
constexpr QSize gradingImageSize(1025, 513);
constexpr QSize similarityImageSize(128, 128);
// The root mean square difference per colour component at which the similarity is 0.
constexpr double maxRmsDifference = 0.25;
// In units of the model's radius. A hit further than this from the goal's point occludes the point.
constexpr float pointTolerance = 0.05F;

// `position` is in unit space.
struct SurfaceSample {
    glm::vec3 position;
    Explanation probed;
};

std::optional<SurfaceSample> sampleSurface(const Scene& scene, const glm::vec2& point, Renderer& renderer) {
    const float halfHeight = float(gradingImageSize.height()) / 2;
    const glm::vec2 pixel =
        glm::floor(glm::vec2(float(gradingImageSize.width()) / 2, halfHeight) + halfHeight * glm::vec2(1, -1) * point);
    if (!QRectF({}, gradingImageSize - QSize(1, 1)).contains(pixel.x, pixel.y)) return {};
    const Explanation probed =
        explainPixel(resolvePalette(scene), gradingImageSize, QPoint(int(pixel.x), int(pixel.y)), renderer);
    if (!probed.report.hit) return {};
    const glm::vec4 eyePosition(glm::make_vec3(probed.probe().atPixel.position), 1);
    return SurfaceSample{glm::inverse(scene.camera.computeViewMatrix()) * eyePosition, probed};
}

Grade gradePoint(const Goal& goal, const Scene& start, const Scene& scene, Renderer& renderer) {
    const std::optional<SurfaceSample> initial = sampleSurface(start, goal.point, renderer);
    if (!initial) return {.missesModel = true};
    Grade grade{.position = initial->position};
    const glm::vec4 clip =
        scene.camera.computeProjectionMatrix(1) * scene.camera.computeViewMatrix() * glm::vec4(initial->position, 1);
    const std::optional<SurfaceSample> current =
        clip.w > 0 ? sampleSurface(scene, glm::vec2(clip) / clip.w, renderer) : std::nullopt;
    if (!current || glm::distance(current->position, initial->position) > pointTolerance) return grade;
    const glm::vec3 color = current->probed.report.color;
    grade.measuredValue = goal.componentCount == 1 ? glm::vec3(std::max({color.r, color.g, color.b})) : color;
    grade.probed = std::make_shared<const Explanation>(current->probed);
    return grade;
}

double computeSimilarity(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            const glm::dvec3 difference(qRed(p) - qRed(q), qGreen(p) - qGreen(q), qBlue(p) - qBlue(q));
            sum += glm::dot(difference, difference);
        }
    }
    return std::max(1 - std::sqrt(sum / (3 * a.width() * a.height())) / 255 / maxRmsDifference, 0.0);
}

// Always renders from the lesson's camera, so that the score does not depend on the student's view.
Grade gradeSimilarity(const Lesson& lesson, const Scene& answer, const Scene& scene, Renderer& renderer) {
    const auto renderScene = [&](Scene drawn) {
        drawn.camera = answer.camera;
        drawn.display.background = answer.display.background;
        drawn = resolvePalette(drawn);
        return renderer.drawTile(
            drawn, {.imageSize = similarityImageSize, .tile = QRect({}, similarityImageSize), .overlays = false});
    };
    const QImage target = renderScene(answer);
    Grade grade{.measuredValue = glm::vec3(float(computeSimilarity(renderScene(scene), target)))};
    double best = -1;
    for (int i = 0; i < lesson.controls.size(); ++i) {
        const Setting& setting = lesson.controls[i].setting;
        if (setting.get(scene) == setting.get(answer)) continue;
        Scene corrected = scene;
        setting.set(corrected, setting.get(answer));
        const double similarity = computeSimilarity(renderScene(corrected), target);
        if (similarity <= best) continue;
        best = similarity;
        grade.worstControl = i;
    }
    return grade;
}

// Compares at the displayed precision of two decimals: a value displayed as 0.70 satisfies a minimum of 0.70.
bool isGoalMet(const Goal& goal, const glm::vec3& measuredValue) {
    constexpr float rounding = 0.005F;
    for (int i = 0; i < goal.componentCount; ++i) {
        if (measuredValue[i] < goal.min[i] - rounding || measuredValue[i] > goal.max[i] + rounding) return false;
    }
    return true;
}

}  // namespace

QList<Grade> gradeScene(const Lesson& lesson, const Scene& answer, const Scene& scene, Renderer& renderer) {
    QList<Grade> grades;
    for (const Goal& goal : lesson.goals) {
        Grade grade;
        switch (goal.kind) {
        case Goal::Kind::Value: grade.measuredValue = goal.setting.get(scene); break;
        case Goal::Kind::Point: grade = gradePoint(goal, lesson.scene, scene, renderer); break;
        case Goal::Kind::Similarity: grade = gradeSimilarity(lesson, answer, scene, renderer); break;
        }
        grade.met = grade.measuredValue && isGoalMet(goal, *grade.measuredValue);
        grades << grade;
    }
    return grades;
}

}  // namespace burnish
