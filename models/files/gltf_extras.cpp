#include "models/files/gltf_extras.h"

#include "models/files/scene_fields.h"

namespace burnish {
namespace {

using GltfFactors = std::array<float, 9>;

// The base colour, the emission, the metalness and the roughness, with glTF's defaults.
GltfFactors readGltfFactors(const QJsonObject& material) {
    const QJsonValue pbr = material["pbrMetallicRoughness"];
    const auto readFloat = [](const QJsonValue& value, double fallback) {
        return static_cast<float>(value.toDouble(fallback));
    };
    GltfFactors factors{};
    for (int i = 0; i < 4; ++i) factors.at(i) = readFloat(pbr["baseColorFactor"][i], 1);
    for (int i = 0; i < 3; ++i) factors.at(4 + i) = readFloat(material["emissiveFactor"][i], 0);
    factors[7] = readFloat(pbr["metallicFactor"], 1);
    factors[8] = readFloat(pbr["roughnessFactor"], 1);
    return factors;
}

void describeGltfExtras(JsonFields& fields, GltfExtras& extras, GltfFactors& factors) {
    describeGroup(fields, "material", extras.exact);
    fields.mapField("inwardCopy", extras.inwardCopy);
    fields.mapNumbers("writtenAs", factors);
}

}  // namespace

void addGltfExtras(QJsonObject& gltfMaterial, const GltfExtras& extras) {
    GltfExtras written = extras;
    written.exact.name.clear();
    written.exact.texture.reset();
    GltfFactors factors = readGltfFactors(gltfMaterial);
    const auto describe = [&](JsonFields& fields) { describeGltfExtras(fields, written, factors); };
    gltfMaterial["extras"] = QJsonObject{{"burnish", JsonFields::writeObject({}, describe)}};
}

std::optional<GltfExtras> readGltfExtras(const QJsonObject& gltfMaterial, const QString& path) {
    const QJsonObject stored = gltfMaterial["extras"]["burnish"].toObject();
    if (!stored.contains("writtenAs")) return std::nullopt;
    GltfExtras extras;
    GltfFactors factors{};
    JsonFields::readObject(path, stored, [&](JsonFields& fields) { describeGltfExtras(fields, extras, factors); });
    const auto isNearlyEqual = [](float a, float b) { return std::abs(a - b) < 1e-4F; };
    return std::ranges::equal(factors, readGltfFactors(gltfMaterial), isNearlyEqual) ? std::optional(extras)
                                                                                     : std::nullopt;
}

}  // namespace burnish
