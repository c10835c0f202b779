#include "survey.h"

#include "text.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace burnish {
namespace {

// Here, floats are a thousandth apart.
constexpr double farOut = 1e4;

glm::dvec3 takePoint(std::string_view& text) {
    glm::dvec3 point(0);
    for (int axis = 0; axis < 3; ++axis) point[axis] = toNumber(takeWord(text)).value_or(NAN);
    return point;
}

}  // namespace

glm::dvec3 surveyOrigin(std::vector<glm::dvec3> points) {
    // Scanners write zeros where they measured nothing, and that may be most of a scan.
    std::erase_if(points, [](const glm::dvec3& point) { return !std::isnormal(glm::length(point)); });
    if (points.empty()) return glm::dvec3(0);
    const auto middle = points.begin() + std::ssize(points) / 2;
    glm::dvec3 median(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::nth_element(points, middle, {}, [axis](const glm::dvec3& point) { return point[axis]; });
        median[axis] = (*middle)[axis];
    }
    const auto distance = [&](const glm::dvec3& point) { return glm::distance(point, median); };
    std::ranges::nth_element(points, middle, {}, distance);
    const double spread = distance(*middle);
    // A site in degrees of longitude and latitude is too small to be measured from whole numbers.
    const bool tiny = spread > 0 && spread < 0.1;
    if (tiny && glm::length(median) > 1000 * spread) return median;
    return glm::length(median) > farOut ? glm::trunc(median) : glm::dvec3(0);
}

std::vector<glm::dvec3> samplePointsAfter(std::string_view keyword, std::string_view text) {
    constexpr int wordsAtEachStop = 64;
    const std::size_t stride = text.size() / originSampleSize;
    std::vector<glm::dvec3> points;
    while (!text.empty()) {
        const std::size_t nextStop = text.size() - std::min(stride, text.size());  // As the size that is left there.
        for (int word = 0; word < wordsAtEachStop; ++word) {
            if (!isKeyword(takeWord(text), keyword)) continue;
            if (const glm::dvec3 point = takePoint(text); std::isfinite(glm::length(point))) points.push_back(point);
        }
        if (text.size() > nextStop) text.remove_prefix(text.size() - nextStop);
    }
    return points;
}

std::vector<glm::dvec3> samplePointsIn(std::string_view list) {
    const std::size_t stride = list.size() / originSampleSize;
    std::vector<glm::dvec3> points;
    while (!list.empty()) {
        const std::size_t nextStop = list.size() - std::min(stride, list.size());
        points.push_back(takePoint(list));
        while (list.size() > nextStop) {
            for (int axis = 0; axis < 3; ++axis) takeWord(list);
        }
    }
    return points;
}

QByteArray shiftedPoints(std::string_view list, const glm::dvec3& origin) {
    QByteArray numbers;
    for (list = trimmed(list); !list.empty();) {
        const glm::dvec3 point = takePoint(list) - origin;
        for (int axis = 0; axis < 3; ++axis) appendNumber(numbers, point[axis]);
    }
    return numbers.trimmed();
}

glm::dvec3 coarsePart(const glm::dvec3& translation) {
    constexpr double beyondDetail = 1e15;
    const double length = glm::length(translation);
    return length > farOut && length < beyondDetail ? glm::vec3(glm::trunc(translation)) : glm::vec3(0);
}

QByteArray coarseText(const glm::dvec3& coarse) {
    const auto whole = [&](int axis) { return QByteArray::number(coarse[axis], 'f', 0); };
    return whole(0) + ' ' + whole(1) + ' ' + whole(2);
}

}  // namespace burnish
