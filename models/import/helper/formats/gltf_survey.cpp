#include "gltf_survey.h"

#include "survey.h"
#include "text.h"

#include <QJsonArray>

namespace burnish {

bool startsFarTransform(std::string_view json) {
    if (!json.starts_with("translation\"") && !json.starts_with("matrix\"")) return false;
    constexpr std::size_t longestList = 4096;
    json = json.substr(0, longestList);
    json = json.substr(0, json.find(']'));
    for (std::size_t before = json.find('['); before != std::string_view::npos; before = json.find(',')) {
        json.remove_prefix(before + 1);
        const double number = toNumber(trimmed(json.substr(0, json.find(',')))).value_or(0);
        if (coarsePart(glm::dvec3(number)) != glm::dvec3(0)) return true;
    }
    return false;
}

bool splitFarNodes(QJsonObject& root) {
    QJsonArray nodes = root.value("nodes").toArray();
    const qsizetype count = nodes.size();
    for (qsizetype i = 0; i < count; ++i) {
        QJsonObject rest = nodes.at(i).toObject();
        // A matrix is written by columns.
        const auto [key, x] = rest.contains("matrix") ? std::pair{"matrix", 12} : std::pair{"translation", 0};
        QJsonArray numbers = rest.value(key).toArray();
        if (numbers.size() < x + 3) continue;
        const glm::dvec3 translation(numbers.at(x).toDouble(), numbers.at(x + 1).toDouble(),
                                     numbers.at(x + 2).toDouble());
        const glm::dvec3 coarse = coarsePart(translation);
        if (coarse == glm::dvec3(0)) continue;

        nodes[i] = QJsonObject{{"name", rest.value("name")},
                               {"translation", QJsonArray{coarse.x, coarse.y, coarse.z}},
                               {"children", QJsonArray() << nodes.size()}};
        for (int axis = 0; axis < 3; ++axis) numbers[x + axis] = translation[axis] - coarse[axis];
        rest[key] = numbers;
        rest["name"] = decoded(continuationName);
        nodes << rest;
    }
    if (nodes.size() == count) return false;
    root["nodes"] = nodes;
    return true;
}

}  // namespace burnish
