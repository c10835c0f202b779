#include "readers.h"

#include "models/files/scene_fields.h"
#include "models/files/whole_file.h"

#include <tiny_obj_loader.h>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

#include <fstream>

namespace burnish::test {
namespace {

QJsonObject tinyobjMaterialsToJson(const std::vector<tinyobj::material_t>& materials) {
    const auto toRgbArray = [](const float* color) { return QJsonArray{color[0], color[1], color[2]}; };
    QJsonArray materialsJson;
    for (const tinyobj::material_t& material : materials) {
        materialsJson << QJsonObject{
            {"name", QString::fromStdString(material.name)},
            {"texture", QString::fromStdString(material.diffuse_texname)},
            {"front", QJsonObject{{"ambient", toRgbArray(material.ambient)},
                                  {"diffuse", toRgbArray(material.diffuse) << material.dissolve},
                                  {"specular", toRgbArray(material.specular)},
                                  {"emission", toRgbArray(material.emission)},
                                  {"shininess", material.shininess}}}};
    }
    return {{"materials", materialsJson}};
}

QJsonObject readMtl(const QString& path) {
    std::map<std::string, int> indexByName;
    std::vector<tinyobj::material_t> materials;
    std::ifstream file(path.toStdString());
    std::string messages;
    tinyobj::LoadMtl(&indexByName, &materials, &file, &messages, &messages);
    if (!messages.empty()) throw std::runtime_error(messages);
    return tinyobjMaterialsToJson(materials);
}

QJsonObject readObj(const QString& path) {
    tinyobj::ObjReader reader;
    if (!reader.ParseFromFile(path.toStdString()) || !reader.Warning().empty())
        throw std::runtime_error(reader.Error() + reader.Warning());
    QJsonArray coordinates;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        for (const tinyobj::index_t& index : shape.mesh.indices) {
            for (int axis = 0; axis < 3; ++axis)
                coordinates << reader.GetAttrib().vertices[3 * index.vertex_index + axis];
        }
    }
    QJsonObject read = tinyobjMaterialsToJson(reader.GetMaterials());
    read["corners"] = coordinates;
    return read;
}

}  // namespace

QJsonObject runProgram(const QString& program, const QStringList& arguments) {
    qputenv("NODE_PATH", BURNISH_NODE_MODULES);
    QProcess process;
    process.start(program, arguments);
    const bool finished = process.waitForFinished(120'000);
    const QByteArray errors = process.readAllStandardError();
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || !errors.isEmpty()) {
        throw std::runtime_error((program + " failed; tests/run.sh installs what it needs. " + errors).toStdString());
    }
    return QJsonDocument::fromJson(process.readAllStandardOutput()).object();
}

QJsonObject readWithExternalReader(const QString& path) {
    if (path.endsWith(".mtl")) return readMtl(path);
    if (path.endsWith(".obj")) return readObj(path);
    if (path.endsWith(".json")) return runProgram("node", {BURNISH_READERS "/read_three.cjs", path});
    // Debian's modules are installed for /usr/bin/python3, which may not be first in PATH.
    const QString script = path.endsWith(".dae") ? "/read_collada.py" : "/read_x3d.py";
    return runProgram("/usr/bin/python3", {BURNISH_READERS + script, path});
}

QStringList validateGltf(const QString& path) {
    const QJsonObject report = runProgram("node", {BURNISH_READERS "/validate_gltf.cjs", path});
    return report["problems"].isArray() ? report["problems"].toVariant().toStringList() : QStringList("no report");
}

Side parseSideJson(const QJsonValue& json) {
    Side side;
    JsonFields::readObject({}, json.toObject(), [&](JsonFields& fields) { describeFields(fields, side); });
    return side;
}

QString ExportDirectory::exportFile(const ExportSubject& subject, const QString& name, const ExportOptions& options,
                                    OverwritePolicy existing) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    exportToFile({subject, *findExportFormat(name), options}, filePath(name), existing);
    return filePath(name);
}

QMap<QString, QByteArray> ExportDirectory::readContents() const {
    QMap<QString, QByteArray> all;
    for (QDirIterator entries(path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        all[QDir(path()).relativeFilePath(entry.filePath())] = entry.isDir() ? "" : readWholeFile(entry.filePath());
    }
    return all;
}

}  // namespace burnish::test
