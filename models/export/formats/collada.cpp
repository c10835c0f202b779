// Collada 1.4.1, with the common profile's Phong shader.
#include "models/export/format_limits.h"
#include "models/export/formats/table.h"
#include "models/export/xml_output.h"

#include <QDateTime>

namespace burnish {
namespace {

void applyColladaLimits(Material& material, const ExportOptions& /*options*/) {
    Side& side = material.front;
    dropColorIndexes(side);
    side.diffuse.a = std::clamp(side.diffuse.a, 0.0F, 1.0F);
    material.alphaMode = AlphaMode::Blend;
    if (!material.texture) return;
    // A channel holds a colour or a texture, never both.
    side.diffuse = {1, 1, 1, side.diffuse.a};
    material.texture->transform = glm::mat3(1);
}

QString makeColladaId(const char* kind, qsizetype index) { return QString("%1-%2").arg(kind).arg(index); }

class ColladaWriter {
public:
    ColladaWriter(const ExportPlan& plan, Output& output)
        : materials_(plan.materials()), output_(output), layout_(buildLayout(plan)), xml_(output, layout_) {}

    void writeFile() {
        output_.setExpectedRowCount(layout_.countTotalRows());
        xml_.openElement("COLLADA", {{"xmlns", "http://www.collada.org/2005/11/COLLADASchema"}, {"version", "1.4.1"}});
        xml_.writeNestedElements({"asset"}, [&] {
            xml_.writeNestedElements({"contributor"}, [&] { xml_.writeTextElement("authoring_tool", "Burnish"); });
            for (const char* event : {"created", "modified"})
                xml_.writeTextElement(event, QDateTime::currentDateTimeUtc().toString(Qt::ISODate));
            xml_.writeTextElement("up_axis", "Y_UP");
        });
        if (std::ranges::any_of(materials_,
                                [](const WrittenMaterial& material) { return material.stored.texture.has_value(); }))
            writeLibrary("library_images", materials_.size(), &ColladaWriter::writeImage);
        writeLibrary("library_effects", materials_.size(), &ColladaWriter::writeEffect);
        writeLibrary("library_materials", materials_.size(), &ColladaWriter::writeMaterial);
        writeLibrary("library_geometries", layout_.meshes.size(), &ColladaWriter::writeGeometry);
        xml_.writeNestedElements({"library_visual_scenes"}, [&] {
            xml_.writeElement("visual_scene", {{"id", "scene"}}, [&] {
                layout_.traverseNodes([&](int nodeIndex) { openNode(nodeIndex); },
                                      [&](int /*branch*/) { xml_.closeElement(); });
            });
        });
        xml_.writeNestedElements({"scene"}, [&] { xml_.writeElement("instance_visual_scene", {{"url", "#scene"}}); });
        xml_.endDocument();
    }

private:
    void writeLibrary(const QString& name, qsizetype count, void (ColladaWriter::*writeItem)(qsizetype)) {
        xml_.writeNestedElements({name}, [&] {
            for (qsizetype i = 0; i < count; ++i) (this->*writeItem)(i);
        });
    }

    void writeImage(qsizetype index) {
        const std::optional<Texture>& texture = materials_[index].stored.texture;
        if (!texture) return;
        xml_.writeElement("image", {{"id", makeColladaId("image", index)}},
                          [&] { xml_.writeTextElement("init_from", encodeRelativeUrl(output_.addImage(*texture))); });
    }

    void writeSampler(qsizetype index, const Texture& texture) {
        xml_.writeElement("newparam", {{"sid", makeColladaId("surface", index)}}, [&] {
            xml_.writeElement("surface", {{"type", "2D"}},
                              [&] { xml_.writeTextElement("init_from", makeColladaId("image", index)); });
        });
        xml_.writeElement("newparam", {{"sid", makeColladaId("sampler", index)}}, [&] {
            xml_.writeNestedElements({"sampler2D"}, [&] {
                constexpr std::array wraps{"WRAP", "CLAMP", "MIRROR"};
                xml_.writeTextElement("source", makeColladaId("surface", index));
                xml_.writeTextElement("wrap_s", wraps.at(static_cast<std::size_t>(texture.wrapU)));
                xml_.writeTextElement("wrap_t", wraps.at(static_cast<std::size_t>(texture.wrapV)));
            });
        });
    }

    // Assimp and programs based on it read the wrap modes from this Maya extension instead of the sampler.
    void writeMayaWrap(const Texture& texture) {
        xml_.openElement("extra");
        xml_.writeElement("technique", {{"profile", "MAYA"}}, [&] {
            for (const auto& [axis, wrap] : {std::pair{'U', texture.wrapU}, {'V', texture.wrapV}}) {
                xml_.writeTextElement(QString("wrap") + axis, wrap == Wrap::Clamp ? "false" : "true");
                xml_.writeTextElement(QString("mirror") + axis, wrap == Wrap::Mirror ? "true" : "false");
            }
        });
        xml_.closeElement();
    }

    void writePhong(qsizetype index, const Material& material) {
        const Side& side = material.front;
        const auto writeChannel = [&](const QString& name, const QString& type, const auto& value) {
            xml_.writeNestedElements({name}, [&] { xml_.writeTextElement(type, formatNumbers(value)); });
        };
        writeChannel("emission", "color", side.emission);
        writeChannel("ambient", "color", side.ambient);
        if (material.texture) {
            xml_.writeNestedElements({"diffuse"}, [&] {
                xml_.writeElement("texture", {{"texture", makeColladaId("sampler", index)}, {"texcoord", "UV"}},
                                  [&] { writeMayaWrap(*material.texture); });
            });
        } else {
            writeChannel("diffuse", "color", side.diffuse);
        }
        writeChannel("specular", "color", side.specular);
        writeChannel("shininess", "float", side.shininess);
        if (side.diffuse.a == 1) return;
        xml_.writeElement("transparent", {{"opaque", "A_ONE"}}, [&] { xml_.writeTextElement("color", "1 1 1 1"); });
        writeChannel("transparency", "float", side.diffuse.a);
    }

    void writeEffect(qsizetype index) {
        const WrittenMaterial& material = materials_[index];
        xml_.writeElement("effect", {{"id", makeColladaId("effect", index)}}, [&] {
            xml_.writeNestedElements({"profile_COMMON"}, [&] {
                if (material.stored.texture) writeSampler(index, *material.stored.texture);
                xml_.writeElement("technique", {{"sid", "common"}}, [&] {
                    xml_.writeNestedElements({"phong"}, [&] { writePhong(index, material.stored); });
                });
                // Collada has no standard double-sided flag. Importers support the Google Earth extension.
                xml_.writeNestedElements({"extra"}, [&] {
                    xml_.writeElement("technique", {{"profile", "GOOGLEEARTH"}}, [&] {
                        xml_.writeTextElement("double_sided", material.faces == Face::FrontAndBack ? "1" : "0");
                    });
                });
            });
        });
    }

    void writeMaterial(qsizetype index) {
        xml_.writeElement(
            "material", {{"id", makeColladaId("material", index)}, {"name", materials_[index].stored.name}},
            [&] { xml_.writeElement("instance_effect", {{"url", '#' + makeColladaId("effect", index)}}); });
    }

    template <class Vector>
    void writeSource(const QString& id, const std::vector<Vector>& values, const QString& components) {
        if (values.empty()) return;
        xml_.writeElement("source", {{"id", id}}, [&] {
            const QString floatCount = QString::number(values.size() * Vector::length());
            xml_.writeElement("float_array", {{"id", id + "-array"}, {"count", floatCount}},
                              [&] { xml_.writeNumbersAsText([&] { output_.writeList(values, ' '); }); });
            xml_.openElement("technique_common");
            xml_.openElement("accessor", {{"source", '#' + id + "-array"},
                                          {"count", QString::number(values.size())},
                                          {"stride", QString::number(Vector::length())}});
            for (const QChar name : components) xml_.writeElement("param", {{"name", name}, {"type", "float"}});
            xml_.closeElement();
            xml_.closeElement();
        });
    }

    void writeGeometry(qsizetype index) {
        const Mesh& mesh = *layout_.meshes[index];
        if (mesh.primitive == Primitive::Points) return;
        const QString id = makeColladaId("mesh", index);
        xml_.openElement("geometry", {{"id", id}});
        xml_.openElement("mesh");
        writeSource(id + "-POSITION", mesh.positions, "XYZ");
        writeSource(id + "-NORMAL", mesh.normals, "XYZ");
        writeSource(id + "-TEXCOORD", mesh.uvs, "ST");
        writeSource(id + "-COLOR", mesh.colors, "RGBA");
        const auto writeInput = [&](const QString& semantic, const QString& offset, const QString& set = {}) {
            xml_.writeElement(
                "input",
                {{"semantic", semantic}, {"source", '#' + id + '-' + semantic}, {"offset", offset}, {"set", set}});
        };
        xml_.writeElement("vertices", {{"id", id + "-VERTEX"}}, [&] { writeInput("POSITION", {}); });
        xml_.openElement(mesh.primitive == Primitive::Lines ? "lines" : "triangles",
                         {{"count", QString::number(mesh.primitiveCount())}, {"material", "surface"}});
        writeInput("VERTEX", "0");
        if (!mesh.normals.empty()) writeInput("NORMAL", "0");
        if (!mesh.uvs.empty()) writeInput("TEXCOORD", "0", "0");
        if (!mesh.colors.empty()) writeInput("COLOR", "0", "0");
        xml_.writeNestedElements({"p"}, [&] { xml_.writeNumbersAsText([&] { output_.writeIndices(mesh, ' '); }); });
        for (int level = 0; level < 3; ++level) xml_.closeElement();
    }

    void writeInstance(const Layout::MeshInstance& instance) {
        xml_.writeElement("instance_geometry", {{"url", '#' + makeColladaId("mesh", instance.mesh)}}, [&] {
            xml_.writeNestedElements({"bind_material", "technique_common"}, [&] {
                xml_.openElement("instance_material", {{"symbol", "surface"},
                                                       {"target", '#' + makeColladaId("material", instance.material)}});
                if (materials_[instance.material].stored.texture) {
                    xml_.writeElement("bind_vertex_input",
                                      {{"semantic", "UV"}, {"input_semantic", "TEXCOORD"}, {"input_set", "0"}});
                }
                xml_.closeElement();
            });
        });
    }

    void openNode(int index) {
        const Layout::ExportNode& layoutNode = layout_.nodes[index];
        xml_.openElement("node", {{"id", makeColladaId("node", index)}, {"name", layoutNode.name}});
        if (layoutNode.transform != glm::dmat4(1)) {
            const glm::dmat4 transposed = glm::transpose(layoutNode.transform);
            QStringList rows;
            for (int row = 0; row < 4; ++row) rows << formatNumbers(transposed[row]);
            xml_.writeTextElement("matrix", rows.join(' '));
        }
        for (const Layout::MeshInstance& instance : layoutNode.instances) {
            if (layout_.meshes[instance.mesh]->primitive != Primitive::Points) writeInstance(instance);
        }
    }

    const QList<WrittenMaterial>& materials_;
    Output& output_;
    const Layout layout_;
    XmlOutput xml_;
};

bool isPointCloud(const Part& part) { return part.mesh->primitive == Primitive::Points; }

QStringList listColladaRemarks(const ExportPlan& plan) {
    if (std::ranges::none_of(plan.model().parts, isPointCloud)) return {};
    return {ExportFormat::tr("Points are left out, because Collada has none.")};
}

void writeCollada(const ExportPlan& plan, Output& output) {
    if (std::ranges::all_of(plan.model().parts, isPointCloud)) {
        throw output.makeError(ExportFormat::tr("the model has only points, which Collada cannot hold"));
    }
    ColladaWriter(plan, output).writeFile();
}

}  // namespace

ExportFormat makeColladaFormat() {
    return {.suffix = "dae",
            .title = ExportFormat::tr("Collada"),
            .applyLimits = applyColladaLimits,
            .listRemarks = listColladaRemarks,
            .write = writeCollada};
}

}  // namespace burnish
