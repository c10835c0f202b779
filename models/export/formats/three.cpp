// three.js: a MeshPhongMaterial for its MaterialLoader, or a model for its ObjectLoader.
#include "models/export/format_limits.h"
#include "models/export/formats/table.h"
#include "models/export/json_values.h"
#include "models/export/layout.h"
#include "models/export/output.h"
#include "models/files/texture_file.h"
#include "models/scene/metal_rough.h"

#include <QJsonDocument>
#include <QUuid>

#include <map>

namespace burnish {
namespace {

constexpr float maxByteValue = 255;

// The loaders expect a colour as 0xRRGGBB in sRGB, which is the displayed value, and convert it to linear.
int toThreeHexColor(const Color& color) {
    const glm::ivec3 bytes = glm::round(glm::vec3(color) * maxByteValue);
    return bytes.r << 16 | bytes.g << 8 | bytes.b;
}

void applyThreeLimits(Material& material, const ExportOptions& /*options*/) {
    Side& side = material.front;
    dropColorIndexes(side);
    dropUnusedAlphas(side);
    clampColors(side);
    // In three.js, vertex colours multiply the material colour, whereas in GL they replace it.
    if (material.colorMaterial.enabled) side.diffuse = Color(1);
    for (Color* color : {&side.diffuse, &side.specular, &side.emission})
        *color = {glm::round(glm::vec3(*color) * maxByteValue) / maxByteValue, color->a};
    side.ambient = {glm::vec3(side.diffuse), 1};
    if (material.texture) keepOnlyScaleAndOffset(*material.texture);
    if (side.diffuse.a < 1) material.alphaMode = AlphaMode::Blend;
}

// Returns the JSON text of `object` without its closing brace, so that more members can be appended.
QByteArray formatUnclosedJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

class ThreeWriter {
public:
    ThreeWriter(const ExportPlan& plan, Output& output) : plan_(plan), output_(output), layout_(buildLayout(plan)) {}

    void writeFile() {
        QJsonArray materials;
        for (int i = 0; i < plan_.materials().size(); ++i) materials << addMaterial(i);
        const bool materialOnly = layout_.nodes.isEmpty();
        QJsonObject root = materialOnly ? materials.first().toObject() : QJsonObject{{"materials", materials}};
        root["metadata"] =
            QJsonObject{{"version", 4.6}, {"type", materialOnly ? "Material" : "Object"}, {"generator", "Burnish"}};
        if (!textures_.isEmpty()) {
            root["textures"] = textures_;
            root["images"] = images_;
        }
        if (materialOnly) {
            output_.write(QJsonDocument(root).toJson());
            return;
        }
        output_.setExpectedRowCount(layout_.countTotalRows());
        output_.write(formatUnclosedJson(root) + ",\n\"geometries\":[");
        for (int i = 0; i < layout_.meshes.size(); ++i) writeGeometry(i);
        output_.write("],\n\"object\":");
        writeObjects();
        output_.write("}\n");
    }

private:
    // The UUID is deterministic: it depends only on the file's stem, `kind` and `index`.
    QString makeUuid(const char* kind, qsizetype index) const {
        const QString text = QString("%1/%2/%3").arg(output_.getFileStem(), kind, QString::number(index));
        return QUuid::createUuidV5(QUuid(), text).toString(QUuid::WithoutBraces);
    }

    QString addTexture(const Texture& texture) {
        const auto [image, added] = imageIds_.try_emplace(texture.image.get(), makeUuid("image", images_.size()));
        if (added) {
            const ImageFile imageFile = encodePortableImage(texture);
            images_ << QJsonObject{{"uuid", image->second},
                                   {"url", makeDataUrl(imageFile.getMimeType(), imageFile.content)}};
        }
        // RepeatWrapping, ClampToEdgeWrapping and MirroredRepeatWrapping.
        const auto toWrapConstant = [](Wrap wrap) {
            return std::array{1000, 1001, 1002}.at(static_cast<std::size_t>(wrap));
        };
        QString id = makeUuid("texture", textures_.size());
        textures_ << QJsonObject{{"uuid", id},
                                 {"image", image->second},
                                 {"colorSpace", "srgb"},
                                 {"wrap", QJsonArray{toWrapConstant(texture.wrapU), toWrapConstant(texture.wrapV)}},
                                 {"repeat", toJsonArray(getUvScale(texture))},
                                 {"offset", toJsonArray(getUvOffset(texture))}};
        return id;
    }

    QJsonObject addMaterial(int index) {
        constexpr int frontSide = 0;
        constexpr int doubleSide = 2;
        const WrittenMaterial& written = plan_.materials()[index];
        const Material& stored = written.stored;
        const Side& side = stored.front;
        const bool hasVaryingAlpha = layout_.varyingAlpha[index];
        const bool masked = hasVaryingAlpha && stored.alphaMode == AlphaMode::Mask;
        QJsonObject json{{"uuid", makeUuid("material", index)},
                         {"type", "MeshPhongMaterial"},
                         {"name", stored.name},
                         {"color", toThreeHexColor(side.diffuse)},
                         {"specular", toThreeHexColor(side.specular)},
                         {"emissive", toThreeHexColor(side.emission)},
                         {"shininess", toJsonNumber(side.shininess)},
                         {"opacity", toJsonNumber(side.diffuse.a)},
                         {"transparent", side.diffuse.a < 1 || (hasVaryingAlpha && !masked)},
                         {"side", written.faces == Face::FrontAndBack ? doubleSide : frontSide},
                         {"vertexColors", written.usesVertexColors()}};
        if (masked) json["alphaTest"] = toJsonNumber(stored.alphaCutoff);
        if (stored.texture) json["map"] = addTexture(*stored.texture);
        // In GL the texture multiplies the emission too.
        if (stored.texture && toThreeHexColor(side.emission) != 0) json["emissiveMap"] = json.value("map");
        return json;
    }

    template <class Vector>
    void writeAttribute(const QByteArray& keyPrefix, const std::vector<Vector>& values) {
        if (values.empty()) return;
        output_.write(keyPrefix + R"(:{"type":"Float32Array","itemSize":)" + QByteArray::number(Vector::length()) +
                      R"(,"array":[)");
        output_.writeList(values, ',');
        output_.write("]}");
    }

    void writeGeometry(int index) {
        const Mesh& mesh = *layout_.meshes[index];
        std::vector<Color> colors = mesh.colors;
        for (Color& color : colors) color = {convertSrgbToLinear(color), color.a};
        output_.write((index > 0 ? ",\n" : "\n") +
                      formatUnclosedJson({{"uuid", makeUuid("geometry", index)}, {"type", "BufferGeometry"}}) +
                      R"(,"data":{"attributes":{)");
        writeAttribute(R"("position")", mesh.positions);
        writeAttribute(R"(,"normal")", mesh.normals);
        writeAttribute(R"(,"uv")", mesh.uvs);
        writeAttribute(R"(,"color")", colors);
        output_.write(R"(},"index":{"type":"Uint32Array","array":[)");
        output_.writeIndices(mesh, ',');
        output_.write("]}}}");
    }

    // Writes the start of an object and leaves its "children" array open.
    void openObject(const QString& name, const glm::dmat4& transform, const Layout::MeshInstance* instance) {
        QJsonArray matrix;
        for (int i = 0; i < 16; ++i) matrix << transform[i / 4][i % 4];
        QJsonObject json{
            {"uuid", makeUuid("object", objectCount_++)}, {"type", "Group"}, {"name", name}, {"matrix", matrix}};
        if (instance) {
            const auto verticesPerPrimitive = static_cast<std::size_t>(layout_.meshes[instance->mesh]->primitive);
            json["type"] = std::array{"Points", "LineSegments", "Mesh"}.at(verticesPerPrimitive - 1);
            json["geometry"] = makeUuid("geometry", instance->mesh);
            json["material"] = makeUuid("material", instance->material);
        }
        output_.write((std::exchange(afterSibling_, false) ? ",\n" : "\n") + formatUnclosedJson(json) +
                      R"(,"children":[)");
    }

    void closeObject() {
        output_.write("]}");
        afterSibling_ = true;
    }

    void openNode(const Layout::ExportNode& layoutNode) {
        const bool isMesh = layoutNode.instances.size() == 1;
        openObject(layoutNode.name, layoutNode.transform, isMesh ? &layoutNode.instances.first() : nullptr);
        if (isMesh) return;
        for (const Layout::MeshInstance& instance : layoutNode.instances) {
            openObject(plan_.materials()[instance.material].stored.name, glm::dmat4(1), &instance);
            closeObject();
        }
    }

    void writeObjects() {
        openObject({}, glm::dmat4(1), nullptr);
        layout_.traverseNodes([&](int nodeIndex) { openNode(layout_.nodes[nodeIndex]); },
                              [&](int /*branch*/) { closeObject(); });
        closeObject();
    }

    const ExportPlan& plan_;
    Output& output_;
    const Layout layout_;
    QJsonArray textures_;
    QJsonArray images_;
    std::map<const TextureImage*, QString> imageIds_;
    qsizetype objectCount_ = 0;
    bool afterSibling_ = false;
};

}  // namespace

ExportFormat makeThreeFormat() {
    return {.suffix = "json",
            .title = ExportFormat::tr("three.js"),
            .geometry = ExportFormat::Geometry::UnlessOneMaterial,
            .applyLimits = applyThreeLimits,
            .write = [](const ExportPlan& plan, Output& output) { ThreeWriter(plan, output).writeFile(); }};
}

}  // namespace burnish
