#include "flat_scene.h"
#include "format.h"
#include "models/files/file_finder.h"
#include "models/files/whole_file.h"
#include "models/geometry/parallel.h"
#include "mtl.h"
#include "obj_text.h"
#include "text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace burnish {
namespace {

// That attribute of each vertex, in an array for an aiMesh to own, or null if no vertex has it.
aiVector3D* objAttribute(const std::vector<ObjContent::Vertex>& vertices, std::uint32_t ObjContent::Vertex::* place,
                         const std::vector<glm::vec3>& values) {
    const auto has = [&](const ObjContent::Vertex& vertex) { return vertex.*place < values.size(); };
    if (std::ranges::none_of(vertices, has)) return nullptr;
    auto* gathered = new aiVector3D[vertices.size()];
    forEachIndex(vertices.size(), [&](std::size_t i) {
        const glm::vec3 value = has(vertices[i]) ? values[vertices[i].*place] : glm::vec3(0);
        gathered[i] = {value.x, value.y, value.z};
    });
    return gathered;
}

// Burnish reads the file itself, into a scene with a node and a mesh for each group.
class ObjFormat : public Format {
public:
    using Format::Format;

    std::optional<QByteArray> repair(const QByteArray& content) override {
        obj_ = parseObj(stripByteOrderMark(content), job);
        obj_.libraries.removeDuplicates();
        for (const QString& statement : std::as_const(obj_.libraries)) readLibraries(statement);
        QStringList names;
        for (const ObjContent::Group& group : obj_.groups) {
            names << group.name;
            groupMaterials_ << resolve(group.material);
        }
        makeFlatScene(scene_, QFileInfo(job.source.path).fileName(), names);
        for (unsigned i = 0; i < scene_.mNumMeshes; ++i) groups_[scene_.mMeshes[i]] = i;
        return std::nullopt;
    }

    const aiScene* ownScene() const override { return &scene_; }

    // The meshes get their vertices only here, on all cores.
    FaceList takeFaces(const aiScene& /*scene*/, aiMesh& mesh) override {
        using Vertex = ObjContent::Vertex;
        ObjContent::Group& group = obj_.groups[groups_.value(&mesh)];
        const std::vector<Vertex> vertices = std::move(group.vertices);
        mesh.mNumVertices = vertices.size();
        mesh.mVertices = objAttribute(vertices, &Vertex::position, obj_.positions);
        mesh.mTextureCoords[0] = objAttribute(vertices, &Vertex::uv, obj_.uvs);
        mesh.mNormals = objAttribute(vertices, &Vertex::normal, obj_.normals);
        if (!obj_.colors.empty()) {
            mesh.mColors[0] = new aiColor4D[vertices.size()];
            std::ranges::transform(vertices, mesh.mColors[0], [&](const Vertex& vertex) {
                const glm::vec3& color = obj_.colors[vertex.position];
                return aiColor4D(color.r, color.g, color.b, 1);
            });
        }
        return std::move(group.faces);
    }

    std::vector<std::vector<unsigned>> objects(const aiScene& /*scene*/) const override {
        QHash<QString, std::vector<unsigned>> byName;
        for (unsigned i = 0; i < obj_.groups.size(); ++i) byName[obj_.groups[i].object].push_back(i);
        return {byName.cbegin(), byName.cend()};
    }

    QString name(const aiString& text) const override { return decoded({text.data, text.length}); }

    int materialNumber(const aiScene& /*scene*/, const aiMesh& mesh) const override {
        return groupMaterials_[groups_.value(&mesh)];
    }

    Material material(const aiScene& /*scene*/, int number) const override { return materials_[number]; }

    void shadeColors(std::vector<Color>& colors, const aiScene& scene, const aiMesh& mesh) const override {
        fade(colors, materials_[materialNumber(scene, mesh)].front.diffuse.a);
    }

private:
    // The format separates libraries with spaces, but exporters also write one name that holds spaces.
    void readLibraries(const QString& statement) {
        if (statement.isEmpty()) return;
        static const QRegularExpression afterSuffix(R"((?<=\.mtl|\.mtl")\s+)",
                                                    QRegularExpression::CaseInsensitiveOption);
        QStringList names = job.finder.findFile(statement) ? QStringList(statement) : statement.split(afterSuffix);
        const QStringList words = statement.simplified().split(' ');
        if (std::ranges::all_of(words, [&](const QString& word) { return job.finder.findFile(word).has_value(); }))
            names = words;
        for (const QString& name : std::as_const(names)) {
            if (name.startsWith('#')) break;
            if (const auto path = job.finder.findFile(name)) {
                readLibrary(*path);
            } else {
                job.noteMissing(name);
            }
        }
    }

    void readLibrary(const QString& path) {
        if (libraries_.contains(path)) return;
        libraries_ << path;
        job.admit(path);
        const QFileInfo file(path);
        if (!file.isReadable()) job.warnings << ImportJob::tr("You have no permission to read “%1”.").arg(path);
        if (!file.isReadable() || file.size() == 0) return;
        // Textures are relative to their library, which may be in another directory than the model.
        FileFinder beside(path, {});
        for (auto& [name, material, mapNames] : parseMtl(stripByteOrderMark(readWholeFile(path)), job.warnings)) {
            for (const QString& mapName : std::as_const(mapNames)) job.addReferencedFile(beside.findFile(mapName));
            if (const auto texturePath = material.texture ? beside.findFile(material.texture->path) : std::nullopt) {
                material.texture->originalPath = beside.listRelocationWarnings(*texturePath).isEmpty()
                                                     ? QString()
                                                     : resolveOriginalPath(material.texture->path, path, *texturePath);
                material.texture->path = *texturePath;
                job.warnings << beside.listRelocationWarnings(*texturePath);
            }
            if (!numbers_.contains(name)) add(name, material);
        }
        job.expectedFiles << beside.expectedFiles();
    }

    static QString looseName(const QByteArray& name) { return decoded(nameIn(textOf(name))).toCaseFolded(); }

    int add(const QByteArray& name, const Material& material) {
        const int number = static_cast<int>(materials_.size());
        materials_ << material;
        numbers_[name] = number;
        if (!looseNumbers_.contains(looseName(name))) looseNumbers_[looseName(name)] = number;
        return number;
    }

    int resolve(const QByteArray& name) {
        const auto find = [&] { return numbers_.value(name, looseNumbers_.value(looseName(name), -1)); };
        if (!name.isEmpty() && find() < 0) readNamesakeLibrary();
        if (const int number = find(); number >= 0) return number;
        if (name.isEmpty()) return add(name, defaultMaterial());
        const QString shown = decoded(nameIn(textOf(name)));
        if (job.missingFiles.isEmpty()) job.warnings << ImportJob::tr("No material library defines “%1”.").arg(shown);
        return add(name, {.name = shown});
    }

    // A model and its library are often renamed together, which leaves the old name in the model.
    void readNamesakeLibrary() {
        if (std::exchange(triedNamesake_, true)) return;
        const auto path = job.finder.findFile(QFileInfo(job.source.path).completeBaseName() + ".mtl");
        if (!path || job.files.contains(*path)) return;
        readLibrary(*path);
        job.warnings << ImportJob::tr("Materials were taken from “%1”, which has the model's name.").arg(*path);
    }

    ObjContent obj_;
    aiScene scene_;
    QHash<const aiMesh*, unsigned> groups_;
    QList<int> groupMaterials_;
    QList<Material> materials_;
    QHash<QByteArray, int> numbers_;
    QHash<QString, int> looseNumbers_;
    QSet<QString> libraries_;
    bool triedNamesake_ = false;
};

}  // namespace

std::unique_ptr<Format> objFormat(ImportJob& job) { return std::make_unique<ObjFormat>(job); }

}  // namespace burnish
