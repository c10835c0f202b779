#include "collada_survey.h"

#include "survey.h"
#include "xml_tags.h"

#include <array>

namespace burnish {
namespace {

// A far geometry's name is replaced with this and the number of its origin. Parts are named after their nodes.
constexpr std::string_view originMark = "$$$origin";

bool isColladaTransform(std::string_view name) {
    if (name.starts_with('/')) name.remove_prefix(1);
    constexpr std::array names{"lookat", "matrix", "rotate", "scale", "skew", "translate"};
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

ColladaSurvey::ColladaSurvey(std::string_view xml) {
    std::map<std::string_view, std::string_view> arrays;  // By their source's id.
    std::string_view geometry;
    std::string_view source;
    forEachTag(xml, [&](std::string_view text, std::string_view tag) {
        const std::string_view name = tagName(tag);
        if (name == "geometry") geometry = tag;
        if (name == "source") source = attributeIn(tag, "id");
        if (name == "/float_array") arrays[source] = text;
        if (name != "input" || geometry.empty() || attributeIn(tag, "semantic") != "POSITION") return;
        const std::string_view used = attributeIn(tag, "source");
        const std::string_view array = used.empty() ? used : arrays[used.substr(1)];
        if (array.empty()) return;
        const auto [entry, added] = arrays_.try_emplace(array.data(), origins_.size());
        if (added) origins_ << surveyOrigin(samplePointsIn(array));
        geometries_[geometry.data()] = entry->second;
    });
    const auto isLocal = [&](const auto& entry) { return origins_[entry.second] == glm::dvec3(0); };
    std::erase_if(geometries_, isLocal);
    std::erase_if(arrays_, isLocal);
}

bool ColladaSurvey::rewrite(std::string_view text, std::string_view tag, QByteArray& repaired) {
    if (tag.starts_with("<!--")) return false;
    const std::string_view name = tagName(tag);
    if (name == "node" && !tag.ends_with("/>")) {
        continuations_ << 0;
        amongTransforms_ = true;
        return false;
    }
    amongTransforms_ = amongTransforms_ && isColladaTransform(name);
    if (amongTransforms_) return (name == "/translate" || name == "/matrix") && splitTransform(text, tag, repaired);
    if (name == "/node" && !continuations_.isEmpty()) {
        repaired += QByteArray("</node>").repeated(1 + continuations_.takeLast());
        return true;
    }
    if (const auto array = arrays_.find(text.data()); array != arrays_.end()) {
        repaired << textOf(shiftedPoints(text, origins_[array->second])) << tag;
        return true;
    }
    const auto geometry = geometries_.find(tag.data());
    if (geometry == geometries_.end()) return false;
    repaired << "<geometry id=\"" << attributeIn(tag, "id") << "\" name=\"" << originMark
             << std::to_string(geometry->second) << "\">";
    return true;
}

// Assimp multiplies a node's transforms in floats, so the coarse part has a node to itself, apart from those before it.
bool ColladaSurvey::splitTransform(std::string_view text, std::string_view tag, QByteArray& repaired) {
    const std::string_view element = tagName(tag).substr(1);
    const bool matrix = element == "matrix";
    std::vector<double> numbers(matrix ? 16 : 3);
    for (double& number : numbers) {
        const std::optional<double> value = toNumber(takeWord(text));
        if (!value) return false;
        number = *value;
    }
    // A matrix is written by rows.
    const auto along = [&](int axis) -> double& { return numbers[matrix ? 4 * axis + 3 : axis]; };
    const glm::dvec3 coarse = coarsePart({along(0), along(1), along(2)});
    if (coarse == glm::dvec3(0)) return false;
    for (int axis = 0; axis < 3; ++axis) along(axis) -= coarse[axis];

    QByteArray rest;
    for (const double number : numbers) appendNumber(rest, number);
    const auto continued = [&]() -> QByteArray& { return repaired << "<node name=\"" << continuationName << "\">"; };
    repaired << (matrix ? "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1" : "0 0 0") << tag;
    continued() << "<translate>" << textOf(coarseText(coarse)) << "</translate>";
    continued() << "<" << element << ">" << trimmed(textOf(rest)) << tag;
    continuations_.last() += 2;
    return true;
}

glm::dvec3 ColladaSurvey::originOf(const aiMesh& mesh) const {
    const std::string_view name = mesh.mName.C_Str();
    if (!name.starts_with(originMark)) return glm::dvec3(0);
    return origins_.value(decoded(name.substr(originMark.size())).toInt(), glm::dvec3(0));
}

}  // namespace burnish
