// X3D 4.0, which has a back material, and whose textures multiply the lit colour as GL's do.
#include "models/export/format_limits.h"
#include "models/export/formats/table.h"
#include "models/export/trs.h"
#include "models/export/xml_output.h"
#include "models/scene/name_uniquifier.h"

#include <map>

namespace burnish {
namespace {

// X3D stores the ambient colour as a multiple of the diffuse colour. Returns the least-squares factor, at most 1.
float computeAmbientIntensity(const Side& side) {
    const glm::dvec3 diffuse(side.diffuse);
    const double squaredLength = glm::dot(diffuse, diffuse);
    return squaredLength > 0
               ? static_cast<float>(std::min(glm::dot(glm::dvec3(side.ambient), diffuse) / squaredLength, 1.0))
               : 0;
}

void applyX3dLimits(Material& material, const ExportOptions& /*options*/) {
    Side& side = material.front;
    dropColorIndexes(side);
    dropUnusedAlphas(side);
    clampColors(side);
    side.ambient = {glm::vec3(side.diffuse) * computeAmbientIntensity(side), 1};
    if (side.diffuse.a < 1) material.alphaMode = AlphaMode::Blend;
    if (!material.texture) return;
    keepOnlyScaleAndOffset(*material.texture);
    for (Wrap* wrap : {&material.texture->wrapU, &material.texture->wrapV}) {
        if (*wrap == Wrap::Mirror) *wrap = Wrap::Repeat;
    }
}

// A DEF name must be both a valid XML ID and a single token in the Classic VRML encoding.
QString makeX3dId(const QString& name) {
    const QString token = toNameToken(name).replace('.', '_');
    return token[0].isLetter() || token[0] == '_' ? token : '_' + token;
}

QStringList listX3dRemarks(const ExportPlan& plan) {
    const auto isNameUnchanged = [](const Node& node) {
        return node.name.isEmpty() || makeX3dId(node.name) == node.name;
    };
    if (std::ranges::all_of(plan.model().nodes, isNameUnchanged)) return {};
    return {ExportFormat::tr("In the names of nodes, spaces and punctuation become underscores.")};
}

class X3dWriter {
public:
    X3dWriter(const ExportPlan& plan, Output& output)
        : materials_(plan.materials()), output_(output), layout_(buildLayout(plan)), xml_(output, layout_) {}

    void writeFile() {
        output_.setExpectedRowCount(layout_.countTotalRows());
        // Reserve the material names first, so that a node with the same name is the one that gets a suffix.
        for (const WrittenMaterial& material : materials_) ids_.makeUnique(material.stored.name);
        xml_.openElement("X3D", {{"profile", "Immersive"}, {"version", "4.0"}});
        xml_.writeNestedElements({"head"}, [&] {
            xml_.writeElement("component", {{"name", "Shape"}, {"level", "3"}});
            xml_.writeElement("meta", {{"name", "generator"}, {"content", "Burnish"}});
        });
        xml_.openElement("Scene");
        layout_.traverseNodes([&](int nodeIndex) { openTransform(nodeIndex); },
                              [&](int /*branch*/) { xml_.closeElement(); });
        xml_.endDocument();
    }

private:
    // On the first call for `node` and `index`, opens the element with DEF and returns true. Later calls write a USE
    // reference and return false.
    bool openOrReuseNode(const QString& node, int index) {
        const auto [entry, added] = defined_.try_emplace({node, index});
        if (added) {
            entry->second = ids_.makeUnique(QString("%1-%2").arg(node).arg(index));
            xml_.openElement(node, {{"DEF", entry->second}});
        } else {
            xml_.writeElement(node, {{"USE", entry->second}});
        }
        return added;
    }

    void writeSide(const Side& side, const std::pair<QString, QString>& role) {
        xml_.writeElement("Material", {role,
                                       {"ambientIntensity", formatNumbers(computeAmbientIntensity(side))},
                                       {"diffuseColor", formatNumbers(glm::vec3(side.diffuse))},
                                       {"specularColor", formatNumbers(glm::vec3(side.specular))},
                                       {"emissiveColor", formatNumbers(glm::vec3(side.emission))},
                                       {"shininess", formatNumbers(side.shininess / maxShininess)},
                                       {"transparency", formatNumbers(1 - side.diffuse.a)}});
    }

    void writeTexture(const Texture& texture) {
        const auto toRepeatFlag = [](Wrap wrap) { return wrap == Wrap::Clamp ? "false" : "true"; };
        xml_.writeElement("ImageTexture", {{"url", '"' + output_.addImageUrl(texture) + '"'},
                                           {"repeatS", toRepeatFlag(texture.wrapU)},
                                           {"repeatT", toRepeatFlag(texture.wrapV)}});
        if (texture.transform == glm::mat3(1)) return;
        // X3D applies the translation before the scale.
        xml_.writeElement("TextureTransform",
                          {{"scale", formatNumbers(getUvScale(texture))},
                           {"translation", formatNumbers(getUvOffset(texture) / getUvScale(texture))}});
    }

    void writeAppearance(int index) {
        if (!openOrReuseNode("Appearance", index)) return;
        const Material& material = materials_[index].stored;
        if (hasTranslucentTexture(material) && material.alphaMode != AlphaMode::Blend) {
            xml_.addAttributes({{"alphaMode", material.alphaMode == AlphaMode::Mask ? "MASK" : "OPAQUE"},
                                {"alphaCutoff", formatNumbers(std::clamp(material.alphaCutoff, 0.0F, 1.0F))}});
        }
        writeSide(material.front, {"DEF", material.name});
        if (material.back != material.front) writeSide(material.back, {"containerField", "backMaterial"});
        if (material.texture) writeTexture(*material.texture);
        xml_.closeElement();
    }

    template <class Vector>
    void writeAttribute(const QString& node, const QByteArray& field, const std::vector<Vector>& values) {
        if (values.empty()) return;
        xml_.writeElement(node, {},
                          [&] { xml_.writeNumbersAsAttribute(field, [&] { output_.writeList(values, ' '); }); });
    }

    void writeGeometry(int index) {
        const Mesh& mesh = *layout_.meshes[index];
        const auto verticesPerPrimitive = static_cast<std::size_t>(mesh.primitive);
        if (!openOrReuseNode(std::array{"PointSet", "IndexedLineSet", "IndexedFaceSet"}.at(verticesPerPrimitive - 1),
                             index))
            return;
        const bool isTriangles = mesh.primitive == Primitive::Triangles;
        if (isTriangles) xml_.addAttributes({{"solid", "false"}});
        if (mesh.primitive != Primitive::Points) {
            xml_.writeNumbersAsAttribute("coordIndex", [&] {
                output_.writeRows(mesh.primitiveCount(), [&](Row& row, std::size_t i) {
                    for (std::size_t vertex = 0; vertex < verticesPerPrimitive; ++vertex)
                        row << mesh.indices[i * verticesPerPrimitive + vertex] << ' ';
                    row << (i + 1 < mesh.primitiveCount() ? "-1 " : "-1");
                });
            });
        }
        writeAttribute("Coordinate", "point", mesh.positions);
        if (isTriangles) writeAttribute("Normal", "vector", mesh.normals);
        if (isTriangles) writeAttribute("TextureCoordinate", "point", mesh.uvs);
        writeAttribute("ColorRGBA", "color", mesh.colors);
        xml_.closeElement();
    }

    void openTransform(int index) {
        const Layout::ExportNode& layoutNode = layout_.nodes[index];
        xml_.openElement("Transform",
                         {{"DEF", layoutNode.name.isEmpty() ? "" : ids_.makeUnique(makeX3dId(layoutNode.name))}});
        if (layoutNode.transform != glm::dmat4(1)) {
            const auto [translation, rotation, scale] = decomposeTransform(layoutNode.transform);
            const glm::dvec3 axis(rotation.x, rotation.y, rotation.z);
            const double sine = glm::length(axis);
            xml_.addAttributes(
                {{"translation", formatNumbers(translation)},
                 {"rotation", sine > 0 ? formatNumbers(glm::dvec4(axis / sine, 2 * std::atan2(sine, rotation.w))) : ""},
                 {"scale", formatNumbers(scale)}});
        }
        // At an empty Transform element, Assimp also closes the parent, so add a dummy child.
        if (layoutNode.instances.isEmpty() && layout_.nodes.value(index + 1).parent != index)
            xml_.writeElement("WorldInfo", {});
        for (const Layout::MeshInstance& instance : layoutNode.instances) {
            xml_.writeNestedElements({"Shape"}, [&] {
                writeAppearance(instance.material);
                writeGeometry(instance.mesh);
            });
        }
    }

    const QList<WrittenMaterial>& materials_;
    Output& output_;
    const Layout layout_;
    XmlOutput xml_;
    NameUniquifier ids_;
    std::map<std::pair<QString, int>, QString> defined_;
};

}  // namespace

ExportFormat makeX3dFormat() {
    return {.suffix = "x3d",
            .title = ExportFormat::tr("X3D"),
            .supportLevel = ExportFormat::SupportLevel::BothSides,
            .applyLimits = applyX3dLimits,
            .sanitizeName = makeX3dId,
            .listRemarks = listX3dRemarks,
            .write = [](const ExportPlan& plan, Output& output) { X3dWriter(plan, output).writeFile(); }};
}

}  // namespace burnish
