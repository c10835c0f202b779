// MTL and OBJ.
#include "models/export/format_limits.h"
#include "models/export/formats/table.h"
#include "models/export/layout.h"
#include "models/export/output.h"
#include "models/scene/name_uniquifier.h"
#include "models/scene/precision.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace burnish {
namespace {

void applyMtlLimits(Material& material, const ExportOptions& /*options*/) {
    dropColorIndexes(material.front);
    dropUnusedAlphas(material.front);
    material.alphaMode = AlphaMode::Blend;
    if (!material.texture) return;
    Texture& texture = *material.texture;
    keepOnlyScaleAndOffset(texture);
    if (texture.wrapU != Wrap::Clamp || texture.wrapV != Wrap::Clamp) texture.wrapU = texture.wrapV = Wrap::Repeat;
}

// MTL parsers end a name at whitespace, '#' or a backslash, so these characters become underscores.
QString sanitizeMtlName(const QString& name) {
    QString sanitized = name;
    for (QChar& character : sanitized) {
        if (character.isSpace() || character == '#' || character == '\\') character = '_';
    }
    return sanitized;
}

QString formatMtlMap(const Texture& texture, Output& output) {
    QString options = texture.wrapU == Wrap::Clamp ? "-clamp on " : "";
    if (texture.transform != glm::mat3(1)) {
        options += "-s " + formatNumbers(glm::vec3(getUvScale(texture), 1)) + " -o " +
                   formatNumbers(glm::vec3(getUvOffset(texture), 0)) + ' ';
    }
    return options + output.addImage(texture).replace('\n', ' ').replace('\r', ' ');
}

QByteArray formatMtlLibrary(const ExportPlan& plan, Output& output) {
    QString text = "# Written by Burnish\n";
    const auto addStatement = [&](const QString& keyword, const QString& value) {
        text += keyword + ' ' + value + '\n';
    };
    for (const WrittenMaterial& written : plan.materials()) {
        const Side& side = written.stored.front;
        addStatement("\nnewmtl", written.stored.name);
        addStatement("Ka", formatNumbers(glm::vec3(side.ambient)));
        addStatement("Kd", formatNumbers(glm::vec3(side.diffuse)));
        addStatement("Ks", formatNumbers(glm::vec3(side.specular)));
        addStatement("Ke", formatNumbers(glm::vec3(side.emission)));
        addStatement("Ns", formatNumbers(side.shininess));
        addStatement("d", formatNumbers(side.diffuse.a));
        addStatement("illum", "2");
        if (!written.stored.texture) continue;
        const QString map = formatMtlMap(*written.stored.texture, output);
        addStatement("map_Kd", map);
        if (glm::vec3(side.emission) != glm::vec3(0)) addStatement("map_Ke", map);
    }
    return text.toUtf8();
}

// OBJ has neither transforms nor instancing, so each mesh instance is written in world coordinates.
class ObjMeshWriter {
public:
    explicit ObjMeshWriter(Output& output) : output_(output) {}

    void writeMesh(const Mesh& mesh, const glm::dmat4& world) {
        writeVertices(mesh, world);
        writeElements(mesh, glm::determinant(glm::dmat3(world)) < 0);
        nextPositionIndex_ += mesh.positions.size();
        nextUvIndex_ += mesh.uvs.size();
        nextNormalIndex_ += mesh.normals.size();
    }

private:
    void writeVertices(const Mesh& mesh, const glm::dmat4& world) {
        const glm::dmat3 linear(world);
        const bool transformsNormals = linear != glm::dmat3(1) && glm::determinant(linear) != 0;
        const bool transformsPositions = world != glm::dmat4(1);
        const bool needsDoublePrecision =
            isFarFromOrigin(world[3], glm::length(linear * glm::dvec3(mesh.bounds.size())));
        output_.writeRows(mesh.positions.size(), [&](Row& row, std::size_t i) {
            row << "v ";
            if (transformsPositions) {
                const glm::dvec3 position = world * glm::dvec4(mesh.positions[i], 1);
                needsDoublePrecision ? row << position : row << glm::vec3(position);
            } else {
                row << mesh.positions[i];
            }
            if (!mesh.colors.empty()) row << ' ' << glm::vec3(mesh.colors[i]);
            row << '\n';
        });
        output_.advanceProgress(mesh.colors.size());
        output_.writeRows(mesh.uvs.size(), [&](Row& row, std::size_t i) { row << "vt " << mesh.uvs[i] << '\n'; });
        const glm::dmat3 normalMatrix = transformsNormals ? glm::inverseTranspose(linear) : glm::dmat3(1);
        output_.writeRows(mesh.normals.size(), [&](Row& row, std::size_t i) {
            const glm::vec3& normal = mesh.normals[i];
            row << "vn " << (transformsNormals ? glm::vec3(glm::normalize(normalMatrix * glm::dvec3(normal))) : normal)
                << '\n';
        });
    }

    void writeElements(const Mesh& mesh, bool mirrored) {
        const auto verticesPerPrimitive = static_cast<std::size_t>(mesh.primitive);
        const bool isTriangles = mesh.primitive == Primitive::Triangles;
        const bool hasUvs = !mesh.uvs.empty() && mesh.primitive != Primitive::Points;
        const char keyword = std::string_view("plf")[verticesPerPrimitive - 1];
        output_.writeRows(mesh.primitiveCount(), [&](Row& row, std::size_t i) {
            row << keyword;
            for (std::size_t vertex = 0; vertex < verticesPerPrimitive; ++vertex) {
                const std::size_t index =
                    mesh.indices[i * verticesPerPrimitive + (isTriangles && mirrored ? 2 - vertex : vertex)];
                row << ' ' << nextPositionIndex_ + index;
                if (hasUvs || isTriangles) row << '/';
                if (hasUvs) row << nextUvIndex_ + index;
                if (isTriangles) row << '/' << nextNormalIndex_ + index;
            }
            row << '\n';
        });
    }

    Output& output_;
    std::size_t nextPositionIndex_ = 1;  // OBJ indices start at 1.
    std::size_t nextUvIndex_ = 1;
    std::size_t nextNormalIndex_ = 1;
};

void writeObj(const ExportPlan& plan, Output& output) {
    const QByteArray library = formatMtlLibrary(plan, output);
    if (output.isFile()) {
        const QString name = output.getFileStem() + ".mtl";
        output.addSideFile(name, library);
        output.write("# Written by Burnish\nmtllib " + name.toUtf8() + '\n');
    } else {
        output.write(library + '\n');
    }

    const Layout layout = buildLayout(plan);
    std::size_t rowCount = 0;
    for (const Layout::ExportNode& layoutNode : layout.nodes) {
        for (const Layout::MeshInstance& instance : layoutNode.instances)
            rowCount += countMeshRows(*layout.meshes[instance.mesh]);
    }
    output.setExpectedRowCount(rowCount);

    ObjMeshWriter meshWriter(output);
    NameUniquifier names;
    QList<glm::dmat4> worldTransforms;
    for (const Layout::ExportNode& layoutNode : layout.nodes) {
        worldTransforms << (layoutNode.parent < 0 ? layoutNode.transform
                                                  : worldTransforms[layoutNode.parent] * layoutNode.transform);
        if (layoutNode.instances.isEmpty()) continue;
        output.write("o " + names.makeUnique(sanitizeMtlName(sanitizeDisplayName(layoutNode.name, "Object"))).toUtf8() +
                     '\n');
        for (const Layout::MeshInstance& instance : layoutNode.instances) {
            output.write("usemtl " + plan.materials()[instance.material].stored.name.toUtf8() + '\n');
            meshWriter.writeMesh(*layout.meshes[instance.mesh], worldTransforms.last());
        }
    }
}

QStringList listObjRemarks(const ExportPlan& plan) {
    const Model& model = plan.model();
    QStringList remarks;
    if (std::ranges::any_of(model.nodes, [](const Node& node) { return node.parent > 0; })) {
        remarks << ExportFormat::tr("The hierarchy is lost; each part is written where it stands.");
    }
    const auto hasAlpha = [](const Part& part) {
        return std::ranges::any_of(part.mesh->colors, [](const Color& color) { return color.a < 1; });
    };
    if (std::ranges::any_of(model.parts, hasAlpha)) remarks << ExportFormat::tr("Vertex colours lose their alpha.");
    return remarks;
}

}  // namespace

ExportFormat makeMtlFormat() {
    return {.suffix = "mtl",
            .title = ExportFormat::tr("Wavefront materials"),
            .geometry = ExportFormat::Geometry::Never,
            .applyLimits = applyMtlLimits,
            .sanitizeName = sanitizeMtlName,
            .write = [](const ExportPlan& plan, Output& output) { output.write(formatMtlLibrary(plan, output)); }};
}

ExportFormat makeObjFormat() {
    return {.suffix = "obj",
            .title = ExportFormat::tr("Wavefront model"),
            .applyLimits = applyMtlLimits,
            .sanitizeName = sanitizeMtlName,
            .listRemarks = listObjRemarks,
            .write = writeObj};
}

}  // namespace burnish
