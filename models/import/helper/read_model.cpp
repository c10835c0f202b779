#include "read_model.h"

#include "file_system.h"
#include "formats/format.h"
#include "formats/mtl.h"
#include "formats/stl.h"
#include "formats/survey.h"
#include "formats/text.h"
#include "hierarchy.h"
#include "meshes.h"
#include "models/files/whole_file.h"
#include "models/scene/name_uniquifier.h"
#include "models/scene/precision.h"
#include "models/scene/validation.h"

#include <assimp/BaseImporter.h>
#include <assimp/config.h>
#include <assimp/importerdesc.h>
#include <assimp/postprocess.h>

#include <QFile>
#include <QFileInfo>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>

#include <map>
#include <span>

namespace burnish {
namespace {

class ParsingProgress : public Assimp::ProgressHandler {
public:
    explicit ParsingProgress(ImportJob& job) : job_(job) {}

    bool Update(float /*percentage*/) override { return true; }

    void UpdateFileRead(int step, int steps) override {
        const float fraction = steps > 0 ? std::min(static_cast<float>(step) / static_cast<float>(steps), 1.0F) : 0;
        if (fraction < reported_ + 0.01F) return;
        reported_ = fraction;
        job_.report(glm::mix(ImportJob::repairedAt, ImportJob::parsedAt, fraction));
    }

private:
    ImportJob& job_;
    float reported_ = 0;
};

// The file's suffix or, if that names no format, the one that its content calls for.
QString formatSuffix(const Assimp::Importer& importer, ImportJob& job) {
    QString own = QFileInfo(job.source.path).suffix().toLower();
    if (importer.IsExtensionSupported(own.toStdString())) return own;
    QFile file(job.source.path);
    if (!file.open(QIODevice::ReadOnly)) job.fail(file.errorString());
    const QByteArray start = stripByteOrderMark(file.read(1 << 16));
    // Assimp does not know these by their content, and takes any lone letter for a sign of OBJ.
    if (isBinaryStl(start, file.size())) return "stl";
    if (start.startsWith("glTF")) return "glb";
    if (start.contains("<X3D")) return "x3d";
    if (!samplePointsAfter("v", textOf(start)).empty()) return "obj";
    FileSystem files(job, job.source.path, std::nullopt);
    for (std::size_t i = 0; i < importer.GetImporterCount(); ++i) {
        QString suffix = QString::fromLatin1(importer.GetImporterInfo(i)->mFileExtensions).section(' ', 0, 0);
        if (suffix != "obj" && importer.GetImporter(i)->CanRead(job.source.path.toStdString(), &files, true))
            return suffix;
    }
    return own;
}

std::optional<QByteArray> repairedContent(Format& format, ImportJob& job) {
    QFile file(job.source.path);
    const uchar* content = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!content) job.fail(file.errorString());
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(content), file.size());
    if (bytes.startsWith("version https://git-lfs"))
        job.fail(ImportJob::tr("it is only a Git LFS pointer to the model; run “git lfs pull” to get that"));
    return format.repair(bytes);
}

QString causeOfRefusal(const QString& message) {
    if (message.contains("bad_alloc") || message.contains("bad_array_new_length")) return outOfMemoryCause();
    if (message.startsWith("No suitable reader")) {
        return ImportJob::tr("its content is not a model in any format that Burnish reads");
    }
    return ImportJob::tr("it cannot be read as a model (%1)").arg(message.trimmed());
}

const aiScene& parse(Assimp::Importer& importer, Format& format, const QString& suffix, ImportJob& job) {
    std::optional<QByteArray> repaired = repairedContent(format, job);
    if (const aiScene* own = format.ownScene()) return *own;
    const QString ending = '.' + (format.readAs().isEmpty() ? suffix : format.readAs());
    const bool named = ending == "." || job.source.path.endsWith(ending, Qt::CaseInsensitive);
    const QString name = named ? job.source.path : job.source.path + ending;
    importer.SetIOHandler(new FileSystem(job, name, std::move(repaired)));
    job.report(ImportJob::repairedAt);
    importer.SetProgressHandler(new ParsingProgress(job));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    const aiScene* scene = importer.ReadFile(name.toStdString(), aiProcess_GenUVCoords);
    if (!scene) job.fail(causeOfRefusal(QString::fromUtf8(importer.GetErrorString())));
    return *scene;
}

// Makes names distinct, because edits are matched by them.
template <class Item>
void nameDistinctly(QList<Item>& items, const QString& fallback) {
    NameUniquifier names(Qt::CaseSensitive, "%1 (%2)");
    for (const Item& item : std::as_const(items)) names.reserveName(item.name);
    for (Item& item : items) item.name = names.makeUnique(item.name.isEmpty() ? fallback : item.name);
}

void holdToGlRanges(Material& material, ImportJob& job) {
    if (material.texture && !isFinite(material.texture->transform)) material.texture->transform = glm::mat3(1);
    if (!isFinite(material.alphaCutoff)) material.alphaCutoff = Material().alphaCutoff;
    for (Side* side : {&material.front, &material.back}) {
        for (const SideParameter& parameter : sideParameters) {
            if (!isFinite(parameter.getValue(*side))) parameter.setValue(*side, parameter.getDefaultValue());
        }
        if (side->shininess > maxShininess) {
            job.warnings << ImportJob::tr("The shininess of “%1”, %2, is held to OpenGL's limit of 128.")
                                .arg(material.name, QString::number(side->shininess));
        }
        side->shininess = std::clamp(side->shininess, 0.0F, maxShininess);
        side->diffuse.a = std::clamp(side->diffuse.a, 0.0F, 1.0F);
    }
    if (material.front.diffuse.a == 0 && material.back.diffuse.a == 0)
        job.warnings << ImportJob::tr("“%1” has an opacity of 0, so it cannot be seen.").arg(material.name);
    material.linked = material.front == material.back;
}

// Keeps the materials that parts use, in the file's order, and numbers the parts' materials to match.
void addMaterials(Model& model, const aiScene& scene, Format& format, ImportJob& job) {
    std::map<int, int> numbers;
    for (const Part& part : std::as_const(model.parts)) numbers[part.material] = 0;
    QList<bool> exact;
    for (auto& [inFile, number] : numbers) {
        number = static_cast<int>(model.materials.size());
        exact << format.isExact(scene, inFile);
        model.materials << format.material(scene, inFile);
    }
    nameDistinctly(model.materials, "Material");
    for (qsizetype i = 0; i < exact.size(); ++i) {
        if (!exact[i] || !validateMaterial(model.materials[i])) holdToGlRanges(model.materials[i], job);
    }
    for (Part& part : model.parts) {
        part.material = numbers[part.material];
        if (part.mesh->colors.empty() || exact[part.material]) continue;
        Material& material = model.materials[part.material];
        material.colorMaterial = {
            .enabled = true, .source = ColorSource::VertexColors, .color = material.front.diffuse};
    }
}

void addReferencedTextures(const aiScene& scene, ImportJob& job) {
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        for (const aiMaterialProperty* entry : std::span(material->mProperties, material->mNumProperties)) {
            if (entry->mKey != aiString(_AI_MATKEY_TEXTURE_BASE)) continue;
            const aiString name =
                property(*material, _AI_MATKEY_TEXTURE_BASE, entry->mSemantic, entry->mIndex, aiString());
            if (!scene.GetEmbeddedTexture(name.C_Str())) job.addReferencedFile(job.finder.findFile(name.C_Str()));
        }
    }
}

// A model with materials, and no parts.
Model readMaterialLibrary(ImportJob& job) {
    Model model;
    for (const MtlEntry& entry : parseMtl(stripByteOrderMark(readWholeFile(job.source.path)), job.warnings)) {
        model.materials << entry.material;
        for (const QString& mapName : entry.mapNames) job.addReferencedFile(job.finder.findFile(mapName));
    }
    model.files = job.files;
    if (model.materials.isEmpty()) job.fail(ImportJob::tr("it defines no material"));
    nameDistinctly(model.materials, "Material");
    for (Material& material : model.materials) holdToGlRanges(material, job);
    return model;
}

}  // namespace

QString outOfMemoryCause() {
    return ImportJob::tr("it asks for more memory than its size can explain or this computer has; it may be damaged");
}

Model readModel(Assimp::Importer& importer, ImportJob& job) {
    job.admit(job.source.path);
    if (job.source.path.endsWith(".mtl", Qt::CaseInsensitive)) return readMaterialLibrary(job);
    const QString suffix = formatSuffix(importer, job);
    const std::unique_ptr<Format> format = formatFor(suffix, job);
    const aiScene& scene = parse(importer, *format, suffix, job);
    job.report(ImportJob::parsedAt);
    const std::vector<ConvertedMesh> meshes = convertMeshes(scene, *format, job);
    job.report(ImportJob::convertedAt);

    Model model = placeMeshes(scene, meshes, *format, job);
    job.warnings.removeDuplicates();
    if (model.parts.isEmpty()) job.fail((QStringList(ImportJob::tr("it holds no geometry")) + job.warnings).join(". "));
    nameDistinctly(model.parts, QFileInfo(job.source.path).completeBaseName());
    addMaterials(model, scene, *format, job);
    addReferencedTextures(scene, job);
    model.updateBounds();
    if (!hasDrawableSize(model)) job.fail(ImportJob::tr("its coordinates are too large or too small to draw"));
    model.files = job.files;
    model.missingFiles = job.missingFiles;
    model.expectedFiles = job.finder.expectedFiles() + job.expectedFiles;
    model.expectedFiles.removeDuplicates();
    return model;
}

}  // namespace burnish
