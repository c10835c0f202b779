#include "format.h"

#include "models/files/whole_file.h"

#include <QBuffer>
#include <QFileInfo>

namespace burnish {
namespace {

class ZUpFormat : public Format {
public:
    using Format::Format;

    glm::dmat4 toYUp(const aiScene& /*scene*/) const override { return zUpToYUp; }
};

// Assimp hands over Blender's smooth normals even for flat faces.
class BlendFormat : public ZUpFormat {
public:
    using ZUpFormat::ZUpFormat;

    bool hasVertexNormals() const override { return false; }
};

template <class Kind>
std::unique_ptr<Format> makeFormat(ImportJob& job) {
    return std::make_unique<Kind>(job);
}

QByteArray imageFile(const aiTexture& texture) {
    const auto* data = reinterpret_cast<const uchar*>(texture.pcData);
    if (texture.mHeight == 0) return QByteArrayView(data, texture.mWidth).toByteArray();
    QBuffer png;
    QImage(data, static_cast<int>(texture.mWidth), static_cast<int>(texture.mHeight), QImage::Format_ARGB32)
        .save(&png, "png");
    return png.data();
}

Wrap wrapOf(int mode) {
    if (mode == aiTextureMapMode_Mirror) return Wrap::Mirror;
    return mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal ? Wrap::Clamp : Wrap::Repeat;
}

// Assimp turns about the middle of the image.
glm::mat3 textureTransform(const aiUVTransform& uv) {
    const float cosine = std::cos(uv.mRotation);
    const float sine = std::sin(uv.mRotation);
    const glm::mat3 turn(cosine, sine, 0, -sine, cosine, 0, (1 - cosine + sine) / 2, (1 - cosine - sine) / 2, 1);
    return glm::mat3(uv.mScaling.x, 0, 0, 0, uv.mScaling.y, 0, uv.mTranslation.x, uv.mTranslation.y, 1) * turn;
}

// Assimp gives a grey of its own to what has no material.
bool isStandIn(const aiMaterial& material) {
    const QString name = QString::fromUtf8(material.GetName().C_Str());
    if (!name.isEmpty()) return name == AI_DEFAULT_MATERIAL_NAME || name == "%%%DEFAULT";
    return glm::vec3(colorProperty(material, AI_MATKEY_COLOR_DIFFUSE, Color(0.6F))) == glm::vec3(0.6F);
}

float opacityOf(const aiMaterial& material) {
    const float opacity = property(material, AI_MATKEY_OPACITY, 1.0F);
    // Exporters disagree on which end is opaque, and nobody exports what cannot be seen.
    return opacity > 0 ? opacity : 1;
}

}  // namespace

std::unique_ptr<Format> formatFor(const QString& suffix, ImportJob& job) {
    static const QHash<QString, std::unique_ptr<Format> (*)(ImportJob&)> bySuffix{
        {"3mf", makeFormat<ZUpFormat>},
        {"amf", makeFormat<ZUpFormat>},
        {"blend", makeFormat<BlendFormat>},
        {"dae", colladaFormat},
        {"dxf", dxfFormat},
        {"fbx", fbxFormat},
        {"glb", gltfFormat},
        {"gltf", gltfFormat},
        {"hmp", makeFormat<ZUpFormat>},
        {"obj", objFormat},
        {"off", offFormat},
        {"ply", plyFormat},
        {"stl", stlFormat},
        {"x3d", x3dFormat},
        {"zae", colladaFormat},
    };
    const auto make = bySuffix.value(suffix);
    return make ? make(job) : std::make_unique<Format>(job);
}

Material defaultMaterial() { return {.name = "Default"}; }

void fade(std::vector<Color>& colors, float opacity) {
    if (!std::isfinite(opacity)) return;
    for (Color& color : colors) color.a *= std::clamp(opacity, 0.0F, 1.0F);
}

Color colorProperty(const aiMaterial& material, const char* key, unsigned type, unsigned index, const Color& fallback) {
    const aiColor4D color =
        property(material, key, type, index, aiColor4D(fallback.r, fallback.g, fallback.b, fallback.a));
    return {color.r, color.g, color.b, color.a};
}

std::optional<QByteArray> Format::repair(const QByteArray& content) {
    const QByteArray plain = stripByteOrderMark(content);
    return plain.constData() == content.constData() ? std::nullopt : std::optional(plain);
}

std::vector<std::vector<unsigned>> Format::objects(const aiScene& scene) const {
    std::vector<std::vector<unsigned>> all;
    std::vector<bool> taken(scene.mNumMeshes);
    for (std::vector<const aiNode*> open{scene.mRootNode}; !open.empty();) {
        const aiNode* node = open.back();
        open.pop_back();
        if (!node) continue;
        open.insert(open.end(), node->mChildren, node->mChildren + node->mNumChildren);
        if (node->mNumMeshes < 2) continue;
        all.emplace_back();
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh >= taken.size() || taken[mesh]) continue;
            taken[mesh] = true;
            all.back().push_back(mesh);
        }
    }
    return all;
}

QString Format::name(const aiString& nodeOrMeshName) const {
    const QString text = QString::fromUtf8(nodeOrMeshName.C_Str());
    // Some of Assimp's readers name the root node by the file's absolute path.
    if (text.startsWith(job.source.path)) return QFileInfo(text).fileName();
    // Such as <STL_BINARY> and $$$DUMMY.
    const bool madeUpByAssimp = (text.startsWith('<') && text.endsWith('>')) || text.startsWith("$$$");
    return madeUpByAssimp ? QString() : text;
}

glm::dmat4 Format::toYUp(const aiScene& /*scene*/) const { return glm::dmat4(1); }

int Format::materialNumber(const aiScene& /*scene*/, const aiMesh& mesh) const {
    return static_cast<int>(mesh.mMaterialIndex);
}

Material Format::material(const aiScene& scene, int number) const {
    const aiMaterial& source = *scene.mMaterials[number];
    Material material{.name = QString::fromUtf8(source.GetName().C_Str()), .texture = colorTexture(scene, source)};
    if (isStandIn(source) && !material.texture) return defaultMaterial();

    Side side;
    side.diffuse = colorProperty(source, AI_MATKEY_COLOR_DIFFUSE, material.texture ? Color(1) : side.diffuse);
    // Black under a texture means that the texture stands in its place.
    if (material.texture && glm::vec3(side.diffuse) == glm::vec3(0)) side.diffuse = Color(1);
    side.diffuse.a = opacityOf(source);
    side.ambient = {glm::vec3(colorProperty(source, AI_MATKEY_COLOR_AMBIENT, side.diffuse)), 1};
    // An emissive map lights a few spots. Its colour alone would light everything.
    if (source.GetTextureCount(aiTextureType_EMISSIVE) + source.GetTextureCount(aiTextureType_EMISSION_COLOR) == 0)
        side.emission = {glm::vec3(colorProperty(source, AI_MATKEY_COLOR_EMISSIVE, side.emission)), 1};
    side.shininess = property(source, AI_MATKEY_SHININESS, 0.0F);
    // To Assimp a shininess of 0 means no highlight, where GL would spread one over the whole surface.
    if (side.shininess > 0) {
        const glm::vec3 specular = colorProperty(source, AI_MATKEY_COLOR_SPECULAR, side.specular);
        side.specular = {specular * property(source, AI_MATKEY_SHININESS_STRENGTH, 1.0F), 1};
    }
    material.setSide(Face::FrontAndBack, side);
    return material;
}

void Format::shadeColors(std::vector<Color>& colors, const aiScene& scene, const aiMesh& mesh) const {
    fade(colors, opacityOf(*scene.mMaterials[mesh.mMaterialIndex]));
}

std::optional<Texture> Format::colorTexture(const aiScene& scene, const aiMaterial& material) const {
    const aiTextureType type =
        material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
    const aiString path = property(material, AI_MATKEY_TEXTURE(type, 0), aiString());
    if (path.length == 0 || path == aiString("$texture_dummy.bmp")) return std::nullopt;
    Texture texture{
        .path = QString::fromUtf8(path.C_Str()),
        .wrapU = wrapOf(property(material, AI_MATKEY_MAPPINGMODE_U(type, 0), 0)),
        .wrapV = wrapOf(property(material, AI_MATKEY_MAPPINGMODE_V(type, 0), 0)),
        .transform = textureTransform(property(material, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform())),
    };
    if (const auto [embedded, index] = scene.GetEmbeddedTextureAndIndex(path.C_Str()); embedded) {
        auto& image = embeddedImages_[embedded];
        if (!image) image = std::make_shared<const TextureImage>(TextureImage{.embedded = imageFile(*embedded)});
        texture.image = image;
        const QString stem =
            QFileInfo(QString::fromUtf8(embedded->mFilename.C_Str()).replace('\\', '/')).completeBaseName();
        texture.path = (stem.isEmpty() ? QString("texture-%1").arg(index + 1) : stem) + '.' +
                       (embedded->mHeight == 0 ? embedded->achFormatHint : "png");
    }
    return texture;
}

}  // namespace burnish
