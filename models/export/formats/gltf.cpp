// glTF 2.0, as text and as binary.
#include "models/export/format_limits.h"
#include "models/export/formats/table.h"
#include "models/export/json_values.h"
#include "models/export/layout.h"
#include "models/export/output.h"
#include "models/export/trs.h"
#include "models/files/gltf_extras.h"
#include "models/files/texture_file.h"
#include "models/geometry/parallel.h"
#include "models/scene/metal_rough.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <bit>
#include <map>
#include <ranges>
#include <utility>

namespace burnish {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's buffers are written in native byte order");

// glTF uses the values of GL's enums for these constants.
enum class GltfCode {
    UnsignedInt = 5125,
    Float = 5126,
    Repeat = 10497,
    ClampToEdge = 33071,
    MirroredRepeat = 33648,
    ArrayBuffer = 34962,
    ElementArrayBuffer = 34963,
};

int toGltfWrap(Wrap wrap) {
    constexpr std::array codes{GltfCode::Repeat, GltfCode::ClampToEdge, GltfCode::MirroredRepeat};
    return static_cast<int>(codes.at(static_cast<std::size_t>(wrap)));
}

// In glTF, vertex colours multiply the base colour, whereas in GL they replace it. The base is then set to white.
MetalRough toGltfMetalRough(const Material& material) {
    MetalRough metalRough = convertToMetalRough(material.front);
    if (material.colorMaterial.enabled) metalRough.base = Color(1);
    return metalRough;
}

void applyGltfLimits(Material& material, const ExportOptions& /*options*/) {
    material.front = convertToPhong(toGltfMetalRough(material));
    if (material.texture) keepOnlyScaleAndOffset(*material.texture);
    if (material.front.diffuse.a < 1) material.alphaMode = AlphaMode::Blend;
}

int appendJsonObject(QJsonArray& array, const QJsonObject& item) {
    array << item;
    return static_cast<int>(array.size()) - 1;
}

class GltfWriter {
public:
    GltfWriter(const ExportPlan& plan, Output& output, bool binary)
        : plan_(plan), output_(output), layout_(buildLayout(plan)), binary_(binary) {}

    void writeFile() {
        output_.setExpectedRowCount(layout_.countTotalRows());
        for (qsizetype i = 0; i < plan_.materials().size(); ++i) addMaterial(i);
        for (const SharedMesh& mesh : layout_.meshes) addPrimitive(*mesh);
        addNodes();
        binary_ ? writeBinary() : writeText();
    }

private:
    int addElement(const QString& list, const QJsonObject& item) { return appendJsonObject(lists_[list], item); }

    // The data of `bytes` must stay valid until the buffer is written.
    int addBufferView(const QByteArray& bytes, std::optional<GltfCode> target = {}) {
        QJsonObject view{{"buffer", 0}, {"byteOffset", bufferSize_}, {"byteLength", bytes.size()}};
        if (target) view["target"] = static_cast<int>(*target);
        buffer_ << bytes << QByteArray(-bytes.size() & 3, '\0');
        bufferSize_ += bytes.size() + buffer_.last().size();
        return addElement("bufferViews", view);
    }

    template <class T>
    static QByteArray viewAsBytes(const std::vector<T>& values) {
        return QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    }

    template <class T, class Convert>
    static QByteArray convertToBytes(const std::vector<T>& values, Convert convert) {
        QByteArray bytes(values.size() * sizeof(T), Qt::Uninitialized);
        T* const converted = reinterpret_cast<T*>(bytes.data());
        forEachIndex(values.size(), [&](std::size_t i) { converted[i] = convert(values[i]); });
        return bytes;
    }

    int addAccessor(const QByteArray& bytes, int componentCount, QJsonObject accessor = {}) {
        const bool indices = componentCount == 1;
        accessor["bufferView"] = addBufferView(bytes, indices ? GltfCode::ElementArrayBuffer : GltfCode::ArrayBuffer);
        accessor["componentType"] = static_cast<int>(indices ? GltfCode::UnsignedInt : GltfCode::Float);
        accessor["count"] = bytes.size() / (4 * componentCount);
        accessor["type"] = indices ? QString("SCALAR") : QString("VEC%1").arg(componentCount);
        return addElement("accessors", accessor);
    }

    void addPrimitive(const Mesh& mesh) {
        const QJsonObject bounds{{"min", toJsonArray(glm::dvec3(mesh.bounds.min))},
                                 {"max", toJsonArray(glm::dvec3(mesh.bounds.max))}};
        QJsonObject attributes{{"POSITION", addAccessor(viewAsBytes(mesh.positions), 3, bounds)}};
        if (!mesh.normals.empty()) attributes["NORMAL"] = addAccessor(viewAsBytes(mesh.normals), 3);
        if (!mesh.uvs.empty()) {
            const auto flipV = [](const glm::vec2& uv) { return glm::vec2(uv.x, 1 - uv.y); };
            attributes["TEXCOORD_0"] = addAccessor(convertToBytes(mesh.uvs, flipV), 2);
        }
        if (!mesh.colors.empty()) {
            const auto toLinearColor = [](const Color& color) {
                return Color(convertSrgbToLinear(color), std::clamp(color.a, 0.0F, 1.0F));
            };
            attributes["COLOR_0"] = addAccessor(convertToBytes(mesh.colors, toLinearColor), 4);
        }
        constexpr std::array modes{0, 1, 4};
        primitives_ << QJsonObject{{"attributes", attributes},
                                   {"indices", addAccessor(viewAsBytes(mesh.indices), 1)},
                                   {"mode", modes.at(static_cast<std::size_t>(mesh.primitive) - 1)}};
        output_.advanceProgress(countMeshRows(mesh));
    }

    int findOrAddImage(const Texture& texture) {
        const auto [entry, added] = images_.try_emplace(texture.image.get());
        if (!added) return entry->second;
        if (!binary_) return entry->second = addElement("images", {{"uri", output_.addImageUrl(texture)}});
        const ImageFile image = encodePortableImage(texture);
        return entry->second =
                   addElement("images", {{"name", sanitizeDisplayName(QFileInfo(texture.path).fileName(), "texture")},
                                         {"mimeType", image.getMimeType()},
                                         {"bufferView", addBufferView(image.content)}});
    }

    QJsonObject declareExtension(const QString& name, const QJsonObject& content) {
        if (!lists_["extensionsUsed"].contains(name)) lists_["extensionsUsed"] << name;
        return {{name, content}};
    }

    QJsonObject addTextureInfo(const Texture& texture) {
        const int sampler =
            addElement("samplers", {{"wrapS", toGltfWrap(texture.wrapU)}, {"wrapT", toGltfWrap(texture.wrapV)}});
        QJsonObject info{
            {"index", addElement("textures", {{"source", findOrAddImage(texture)}, {"sampler", sampler}})}};
        if (texture.transform == glm::mat3(1)) return info;
        const glm::vec2 scale = getUvScale(texture);
        const glm::vec2 offset(getUvOffset(texture).x, 1 - scale.y - getUvOffset(texture).y);
        info["extensions"] =
            declareExtension("KHR_texture_transform", {{"scale", toJsonArray(scale)}, {"offset", toJsonArray(offset)}});
        return info;
    }

    void addMaterial(qsizetype materialIndex) {
        const WrittenMaterial& written = plan_.materials()[materialIndex];
        const Material& stored = written.stored;
        const MetalRough metalRough = toGltfMetalRough(written.requested);
        QJsonObject pbr{
            {"baseColorFactor", toJsonArray(Color(convertSrgbToLinear(metalRough.base), metalRough.base.a))},
            {"metallicFactor", toJsonNumber(metalRough.metallic)},
            {"roughnessFactor", toJsonNumber(metalRough.roughness)}};
        QJsonObject material{{"name", stored.name}, {"doubleSided", written.faces == Face::FrontAndBack}};
        if (stored.texture) pbr["baseColorTexture"] = addTextureInfo(*stored.texture);
        if (metalRough.emission != glm::vec3(0)) {
            material["emissiveFactor"] = toJsonArray(convertSrgbToLinear(metalRough.emission));
            // In GL the texture multiplies the emission too.
            if (stored.texture) material["emissiveTexture"] = pbr.value("baseColorTexture");
        }
        if (metalRough.unlit) material["extensions"] = declareExtension("KHR_materials_unlit", {});
        material["pbrMetallicRoughness"] = pbr;

        const bool hasVaryingAlpha = layout_.varyingAlpha[materialIndex];
        if (hasVaryingAlpha && stored.alphaMode == AlphaMode::Mask) {
            material["alphaMode"] = "MASK";
            material["alphaCutoff"] = toJsonNumber(std::max(stored.alphaCutoff, 0.0F));
        } else if (hasVaryingAlpha || metalRough.base.a < 1) {
            material["alphaMode"] = "BLEND";
        }
        addGltfExtras(material, {plan_.model().materials[written.source], written.faces == Face::Back});
        addElement("materials", material);
    }

    int findOrAddMesh(const Layout::ExportNode& layoutNode) {
        const auto [entry, added] = meshes_.try_emplace({layoutNode.instances.begin(), layoutNode.instances.end()});
        if (!added) return entry->second;
        QJsonArray primitives;
        for (const Layout::MeshInstance& instance : layoutNode.instances) {
            QJsonObject primitive = primitives_[instance.mesh];
            primitive["material"] = instance.material;
            primitives << primitive;
        }
        return entry->second = addElement("meshes", {{"name", layoutNode.name}, {"primitives", primitives}});
    }

    void addNodes() {
        // The child indices of each node. The last array holds the scene's root nodes.
        QList<QJsonArray> children(layout_.nodes.size() + 1);
        for (int i = 0; i < layout_.nodes.size(); ++i) {
            const int parent = layout_.nodes[i].parent;
            (parent < 0 ? children.last() : children[parent]) << i;
        }
        for (const auto& [layoutNode, childIndexes] : std::views::zip(layout_.nodes, children)) {
            QJsonObject node;
            if (!layoutNode.name.isEmpty()) node["name"] = layoutNode.name;
            if (!layoutNode.instances.isEmpty()) node["mesh"] = findOrAddMesh(layoutNode);
            if (!childIndexes.isEmpty()) node["children"] = childIndexes;
            if (layoutNode.transform != glm::dmat4(1)) {
                const auto [translation, rotation, scale] = decomposeTransform(layoutNode.transform);
                node["translation"] = toJsonArray(translation);
                node["rotation"] = QJsonArray{rotation.x, rotation.y, rotation.z, rotation.w};
                node["scale"] = toJsonArray(scale);
            }
            addElement("nodes", node);
        }
        addElement("scenes", {{"nodes", children.last()}});
    }

    QByteArray serializeJson(QJsonObject buffer, QJsonDocument::JsonFormat format) {
        buffer["byteLength"] = bufferSize_;
        addElement("buffers", buffer);
        QJsonObject root{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Burnish"}}}, {"scene", 0}};
        for (const auto& [name, list] : lists_) root[name] = list;
        return QJsonDocument(root).toJson(format);
    }

    void writeText() {
        // Small buffers, such as those of swatches, are embedded as a data URL instead of written to a .bin file.
        constexpr qint64 maxEmbeddedByteCount = 256 << 10;
        const bool embedded = !output_.isFile() || bufferSize_ <= maxEmbeddedByteCount;
        const QString name = output_.getFileStem() + ".bin";
        if (!embedded) output_.addSideFile(name, buffer_.join());
        const QString uri =
            embedded ? makeDataUrl("application/octet-stream", buffer_.join()) : encodeRelativeUrl(name);
        output_.write(serializeJson({{"uri", uri}}, QJsonDocument::Indented));
    }

    void writeBinary() {
        QByteArray text = serializeJson({}, QJsonDocument::Compact);
        text.append(-text.size() & 3, ' ');
        constexpr qint64 headerByteCount = 28;
        const qint64 total = headerByteCount + text.size() + bufferSize_;
        if (!std::in_range<std::uint32_t>(total)) {
            throw output_.makeError(
                ExportFormat::tr("its size of %1 bytes exceeds the .glb limit of 4 GiB; use .gltf instead").arg(total));
        }
        const auto encodeUint32 = [](qint64 value) { return QByteArray(reinterpret_cast<const char*>(&value), 4); };
        output_.write("glTF" + encodeUint32(2) + encodeUint32(total) + encodeUint32(text.size()) + "JSON" + text +
                      encodeUint32(bufferSize_) + "BIN" + '\0');
        for (const QByteArray& bytes : std::as_const(buffer_)) output_.write(bytes);
    }

    const ExportPlan& plan_;
    Output& output_;
    const Layout layout_;
    bool binary_;
    std::map<QString, QJsonArray> lists_;  // The root object's arrays. glTF forbids empty ones.
    QList<QJsonObject> primitives_;        // By layout mesh index, without the material.
    std::map<std::vector<Layout::MeshInstance>, int> meshes_;
    std::map<const TextureImage*, int> images_;
    QByteArrayList buffer_;
    qint64 bufferSize_ = 0;
};

QStringList listGltfRemarks(const ExportPlan& /*plan*/) {
    return {ExportFormat::tr("Other programs see metal and roughness. Burnish gets the exact values back.")};
}

}  // namespace

ExportFormat makeGltfFormat() {
    return {.suffix = "gltf",
            .title = ExportFormat::tr("glTF"),
            .applyLimits = applyGltfLimits,
            .listRemarks = listGltfRemarks,
            .write = [](const ExportPlan& plan, Output& output) { GltfWriter(plan, output, false).writeFile(); }};
}

ExportFormat makeGlbFormat() {
    ExportFormat format = makeGltfFormat();
    format.suffix = "glb";
    format.title = ExportFormat::tr("Binary glTF");
    format.isText = false;
    format.write = [](const ExportPlan& plan, Output& output) { GltfWriter(plan, output, true).writeFile(); };
    return format;
}

}  // namespace burnish
