#include "format.h"
#include "gltf_buffers.h"
#include "gltf_quantization.h"
#include "gltf_survey.h"
#include "models/files/gltf_extras.h"
#include "models/files/gltf_file.h"
#include "models/files/scene_fields.h"
#include "models/scene/metal_rough.h"
#include "text.h"

#include <assimp/GltfMaterial.h>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <map>

namespace burnish {
namespace {

bool isPhysical(const aiMaterial& material) {
    return property(material, AI_MATKEY_GLTF_ALPHAMODE, aiString()).length > 0;
}

AlphaMode alphaModeOf(const aiMaterial& material) {
    const aiString mode = property(material, AI_MATKEY_GLTF_ALPHAMODE, aiString());
    if (mode == aiString("BLEND")) return AlphaMode::Blend;
    return mode == aiString("MASK") ? AlphaMode::Mask : AlphaMode::Opaque;
}

// With KHR_materials_pbrSpecularGlossiness, Assimp puts that extension's diffuse colour here too.
Color baseColorOf(const aiMaterial& material) {
    Color base = glm::clamp(colorProperty(material, AI_MATKEY_COLOR_DIFFUSE, Color(1)), 0.0F, 1.0F);
    if (alphaModeOf(material) != AlphaMode::Blend) base.a = 1;
    base.a *= 1 - 0.7F * std::clamp(property(material, AI_MATKEY_TRANSMISSION_FACTOR, 0.0F), 0.0F, 1.0F);
    return base;
}

Side gltfSide(const aiMaterial& material) {
    const Color linearBase = baseColorOf(material);
    // A factor that scales a map says little alone, so a middling value stands in for the map.
    const bool mapped =
        material.GetTextureCount(aiTextureType_UNKNOWN) + material.GetTextureCount(aiTextureType_METALNESS) > 0;
    MetalRough physical{
        .base = {convertLinearToSrgb(linearBase), linearBase.a},
        .metallic = property(material, AI_MATKEY_METALLIC_FACTOR, 1.0F) * (mapped ? 0.25F : 1),
        .roughness = property(material, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F) * (mapped ? 0.6F : 1),
        .unlit = property(material, AI_MATKEY_SHADING_MODEL, 0) == aiShadingMode_Unlit,
    };
    // An emissive map lights a few spots. Its factor alone would light everything.
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
        physical.emission = convertLinearToSrgb(colorProperty(material, AI_MATKEY_COLOR_EMISSIVE, Color(0)));
    }
    const float glossiness = property(material, AI_MATKEY_GLOSSINESS_FACTOR, -1.0F);
    if (glossiness < 0 || physical.unlit) return convertToPhong(physical);

    physical.metallic = 0;
    physical.roughness = 1 - glossiness;
    Side side = convertToPhong(physical);
    const glm::vec3 reflectance = convertLinearToSrgb(colorProperty(material, AI_MATKEY_COLOR_SPECULAR, Color(1)));
    side.specular = {reflectance * (1 - physical.roughness * physical.roughness), 1};
    return side;
}

// Recovers KHR_texture_transform from the form that Assimp gives it, for coordinates whose v runs upwards.
glm::mat3 gltfTextureTransform(const aiUVTransform& uv) {
    const float cosine = std::cos(uv.mRotation);
    const float sine = -std::sin(uv.mRotation);
    const glm::vec2 scale(uv.mScaling.x, uv.mScaling.y);
    const glm::vec2 offset(uv.mTranslation.x - scale.x * (1 - cosine + sine) / 2,
                           scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - uv.mTranslation.y);
    const glm::mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flip *
           glm::mat3(cosine * scale.x, -sine * scale.x, 0, sine * scale.y, cosine * scale.y, 0, offset.x, offset.y, 1) *
           flip;
}

// A key with a Unicode escape could be "uri" too.
bool namesExternalFile(std::string_view json) {
    constexpr std::string_view key = R"("uri")";
    if (json.contains(R"(\u00)")) return true;
    for (std::size_t offset = json.find(key); offset != std::string_view::npos; offset = json.find(key, offset + 1)) {
        const std::size_t valueOffset = json.find('"', offset + key.size());
        if (valueOffset == std::string_view::npos || !json.substr(valueOffset + 1).starts_with("data:")) return true;
    }
    return false;
}

// Most files have nothing to repair, and a search for what might need it is far quicker than parsing them twice.
bool needsParsing(std::string_view json) {
    if (namesExternalFile(json)) return true;
    for (std::size_t quote = json.find('"'); quote != std::string_view::npos; quote = json.find('"')) {
        json.remove_prefix(quote + 1);
        const bool normalizes = json.starts_with("normalized\"") && !json.substr(0, 20).contains("false");
        if (normalizes || json.starts_with("burnish\"") || json.starts_with("extensionsRequired\"") ||
            json.starts_with("KHR_mesh_quantization\"") || startsFarTransform(json))
            return true;
    }
    return false;
}

class GltfFormat : public Format {
public:
    using Format::Format;

    std::optional<QByteArray> repair(const QByteArray& content) override {
        const GltfFile file(content);
        binary_ = file.isBinary();
        // Assimp may parse malformed JSON or URIs differently, so it gets only the files that were validated.
        job.allowedSideFiles.emplace();
        if (!needsParsing(file.json())) return Format::repair(content);
        QJsonObject root = file.parseJson();
        if (root.isEmpty() && namesExternalFile(file.json())) job.fail(ImportJob::tr("its JSON is not valid"));
        validateExternalBuffers(root, job);
        // Assimp would take such data for floats.
        for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            if (root.value("extensionsRequired").toArray().contains(name)) refuseCompression(name, job);
        }
        readExtras(root);
        const bool widened = widenQuantized(root, file.getBinaryChunk(), job);
        return splitFarNodes(root) || widened ? file.encodeWithJson(root) : Format::repair(content);
    }

    // The two suffixes are often confused.
    QString readAs() const override { return binary_ ? "glb" : "gltf"; }

    bool leavesOut(const aiScene& scene, const aiMesh& mesh) const override {
        const GltfExtras* extras = extrasOf(scene, materialNumber(scene, mesh));
        return extras && extras->inwardCopy;
    }

    bool isExact(const aiScene& scene, int number) const override { return extrasOf(scene, number) != nullptr; }

    Material material(const aiScene& scene, int number) const override {
        const aiMaterial& source = *scene.mMaterials[number];
        if (!isPhysical(source)) return Format::material(scene, number);
        // Assimp appends one material, for the meshes that name none.
        if (number + 1 == static_cast<int>(scene.mNumMaterials)) return defaultMaterial();
        Material material{
            .name = QString::fromUtf8(source.GetName().C_Str()),
            .texture = colorTexture(scene, source),
            .alphaMode = alphaModeOf(source),
            .alphaCutoff = property(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F),
        };
        Side side = gltfSide(source);
        // The mask tests the factor times the texture, and what passes is opaque.
        if (material.alphaMode == AlphaMode::Mask) {
            const float factor = colorProperty(source, AI_MATKEY_COLOR_DIFFUSE, Color(1)).a;
            if (factor < material.alphaCutoff) side.diffuse.a = 0;
            if (factor >= material.alphaCutoff && factor > 0) material.alphaCutoff /= factor;
        }
        material.setSide(Face::FrontAndBack, side);
        if (material.texture) {
            material.texture->transform = gltfTextureTransform(
                property(source, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), aiUVTransform()));
        }
        if (const GltfExtras* extras = extrasOf(scene, number)) {
            Material exact = extras->exact;
            exact.name = material.name;
            exact.texture = material.texture;
            return exact;
        }
        return material;
    }

    void shadeColors(std::vector<Color>& colors, const aiScene& scene, const aiMesh& mesh) const override {
        const aiMaterial& source = *scene.mMaterials[mesh.mMaterialIndex];
        if (colors.empty() || !isPhysical(source)) return;
        const Color base = baseColorOf(source);
        const bool opaque = alphaModeOf(source) == AlphaMode::Opaque;
        for (Color& color : colors) color = {convertLinearToSrgb(color * base), opaque ? base.a : color.a * base.a};
    }

private:
    // Assimp neither reads a material's extras nor keeps its place in the file, so they are matched by name.
    void readExtras(const QJsonObject& root) {
        QSet<QString> names;
        for (const QJsonArray materials = root["materials"].toArray(); const auto& entry : materials) {
            const QJsonObject material = entry.toObject();
            const QString name = material["name"].toString();
            if (names.contains(name)) {
                extras_.erase(name);
            } else if (const auto extras = readGltfExtras(material, job.source.path)) {
                extras_[name] = *extras;
            }
            names << name;
        }
        // An inward copy is needed after all if the material whose back it shows has been changed.
        QSet<QByteArray> restored;
        const auto valuesOf = [](const GltfExtras& extras) { return QJsonDocument(toJson(extras.exact)).toJson(); };
        for (const auto& [name, extras] : extras_) {
            if (!extras.inwardCopy) restored << valuesOf(extras);
        }
        std::erase_if(extras_, [&](const auto& entry) { return !restored.contains(valuesOf(entry.second)); });
    }

    const GltfExtras* extrasOf(const aiScene& scene, int number) const {
        const auto found = extras_.find(QString::fromUtf8(scene.mMaterials[number]->GetName().C_Str()));
        return found == extras_.end() ? nullptr : &found->second;
    }

    std::map<QString, GltfExtras> extras_;
    bool binary_ = false;
};

}  // namespace

std::unique_ptr<Format> gltfFormat(ImportJob& job) { return std::make_unique<GltfFormat>(job); }

}  // namespace burnish
