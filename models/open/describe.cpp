#include "models/open/describe.h"

#include "models/files/scene_fields.h"

#include <QDir>
#include <glm/geometric.hpp>

namespace burnish {
namespace {

class Description {
    Q_DECLARE_TR_FUNCTIONS(Description)
};

double computeSurfaceArea(const Model& model) {
    double doubledArea = 0;
    for (const Part& part : model.parts) {
        const Mesh& mesh = *part.mesh;
        if (mesh.primitive != Primitive::Triangles) continue;
        const glm::dmat3 transform(part.transform);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto getEdge = [&](int to) {
                return transform * glm::dvec3(mesh.positions[mesh.indices[i + to]] - mesh.positions[mesh.indices[i]]);
            };
            doubledArea += glm::length(glm::cross(getEdge(1), getEdge(2)));
        }
    }
    return doubledArea / 2;
}

QList<Material> selectReportedMaterials(const Model& model, FileKind kind) {
    return kind == FileKind::Preset ? model.materials.first(1) : model.materials;
}

QString getRelativeTexturePath(const Texture& texture, const Model& model) {
    return QFileInfo(model.source.path).dir().relativeFilePath(texture.path);
}

QJsonObject summarizeMaterial(Material material, const Model& model) {
    const std::optional<Texture> texture = std::exchange(material.texture, std::nullopt);
    QJsonObject summary = toJson(material);
    if (texture) summary["texture"] = getRelativeTexturePath(*texture, model);
    summary["textureFound"] = texture && texture->isLoaded();
    return summary;
}

QString formatSideReport(const QString& heading, const Side& side) {
    QString text = "  " + heading + '\n';
    for (const SideParameter& parameter : sideParameters) {
        text += "    " + parameter.getLabel().leftJustified(15);
        for (int i = 0; i < parameter.size(); ++i) text += ' ' + QString::number(parameter.getValue(side)[i]);
        text += '\n';
    }
    return text;
}

QString formatMaterialReport(const Material& material, const Model& model) {
    QString text = Description::tr("Material “%1”").arg(material.name) + '\n';
    if (const auto& texture = material.texture) {
        const QString line =
            texture->isLoaded() ? Description::tr("Texture: %1") : Description::tr("Texture: %1 (missing)");
        text += "  " + line.arg(getRelativeTexturePath(*texture, model)) + '\n';
    }
    if (material.colorMaterial.enabled) text += "  " + Description::tr("Colour-material mode is on") + '\n';
    if (material.front == material.back)
        return text + formatSideReport(Description::tr("Front and back"), material.front);
    return text + formatSideReport(Description::tr("Front"), material.front) +
           formatSideReport(Description::tr("Back"), material.back);
}

QString formatGeometryReport(const Model& model) {
    const Statistics counts = computeStatistics(model);
    const glm::vec3 size = model.bounds.size();
    const auto formatLine = [](const QString& label, const QString& value) {
        return label.leftJustified(10) + ' ' + value + '\n';
    };
    return formatLine(Description::tr("Parts"), QString::number(model.parts.size())) +
           formatLine(Description::tr("Triangles"), QString::number(counts.triangles)) +
           formatLine(Description::tr("Lines"), QString::number(counts.lines)) +
           formatLine(Description::tr("Points"), QString::number(counts.points)) +
           formatLine(Description::tr("Vertices"), QString::number(counts.vertices)) +
           formatLine(Description::tr("Area"), QString::number(computeSurfaceArea(model))) +
           formatLine(Description::tr("Size"), QString("%1 × %2 × %3").arg(size.x).arg(size.y).arg(size.z));
}

}  // namespace

Statistics computeStatistics(const Model& model) {
    Statistics counts;
    for (const Part& part : model.parts) {
        const auto count = static_cast<qint64>(part.mesh->primitiveCount());
        switch (part.mesh->primitive) {
        case Primitive::Triangles: counts.triangles += count; break;
        case Primitive::Lines: counts.lines += count; break;
        case Primitive::Points: counts.points += count; break;
        }
        counts.vertices += std::ssize(part.mesh->positions);
    }
    return counts;
}

QJsonObject describeAsJson(const OpenResult& opened, FileKind kind) {
    const Model& model = opened.scene.model;
    const bool hasGeometry = kind != FileKind::Preset;
    const Statistics counts = hasGeometry ? computeStatistics(model) : Statistics();
    const glm::vec3 size = hasGeometry ? model.bounds.size() : glm::vec3(0);
    QJsonArray materials;
    for (const Material& material : selectReportedMaterials(model, kind))
        materials << summarizeMaterial(material, model);
    return {
        {"parts", hasGeometry ? model.parts.size() : 0},
        {"triangles", counts.triangles},
        {"lines", counts.lines},
        {"points", counts.points},
        {"vertices", counts.vertices},
        {"area", hasGeometry ? computeSurfaceArea(model) : 0},
        {"size", QJsonArray{toJsonNumber(size.x), toJsonNumber(size.y), toJsonNumber(size.z)}},
        {"materials", materials},
        {"missingFiles", QJsonArray::fromStringList(listMissingFiles(model))},
        {"warnings", QJsonArray::fromStringList(opened.warnings)},
    };
}

QString describeAsText(const OpenResult& opened, FileKind kind) {
    const Model& model = opened.scene.model;
    QStringList sections;
    if (kind != FileKind::Preset) sections << formatGeometryReport(model);
    for (const Material& material : selectReportedMaterials(model, kind))
        sections << formatMaterialReport(material, model);
    return sections.join('\n');
}

}  // namespace burnish
