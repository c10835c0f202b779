#pragma once

#include "../face_list.h"
#include "../job.h"

#include <assimp/scene.h>

namespace burnish {

inline constexpr glm::dmat3 zUpToYUp(1, 0, 0, 0, 0, -1, 0, 1, 0);

// Corrects what goes into Assimp and what comes out. This base serves the formats that need nothing of their own.
class Format {
public:
    explicit Format(ImportJob& importJob) : job(importJob) {}
    virtual ~Format() = default;

    // What Assimp should read in place of the file's content, if anything. That content is unmapped afterwards.
    virtual std::optional<QByteArray> repair(const QByteArray& content);

    // The scene, if repair() has read the whole file and left nothing for Assimp.
    virtual const aiScene* ownScene() const { return nullptr; }

    // The suffix by which Assimp should choose its reader, if not the file's own.
    virtual QString readAs() const { return {}; }

    // Called once for each mesh, on any thread, before anything else sees it. It may change the mesh's vertices.
    virtual FaceList takeFaces(const aiScene& /*scene*/, aiMesh& mesh) { return facesOf(mesh); }
    // The numbers of the meshes that make up each object, which only its materials divide. No mesh is in two.
    virtual std::vector<std::vector<unsigned>> objects(const aiScene& scene) const;
    // What repair() took from the positions of the mesh, before any node's transform.
    virtual glm::dvec3 meshOrigin(const aiScene& /*scene*/, const aiMesh& /*mesh*/) const { return glm::dvec3(0); }
    virtual bool leavesOut(const aiScene& /*scene*/, const aiMesh& /*mesh*/) const { return false; }
    virtual QString name(const aiString& nodeOrMeshName) const;
    virtual glm::dmat4 toYUp(const aiScene& scene) const;
    virtual bool hasVertexNormals() const { return true; }

    virtual int materialNumber(const aiScene& scene, const aiMesh& mesh) const;
    virtual Material material(const aiScene& scene, int number) const;
    // Whether that material is one that Burnish wrote down whole, and so needs no correction.
    virtual bool isExact(const aiScene& /*scene*/, int /*number*/) const { return false; }
    // Folds into vertex colours whatever colour-material mode would otherwise hide, such as the opacity.
    virtual void shadeColors(std::vector<Color>& colors, const aiScene& scene, const aiMesh& mesh) const;

protected:
    std::optional<Texture> colorTexture(const aiScene& scene, const aiMaterial& material) const;

    ImportJob& job;

private:
    mutable QHash<const aiTexture*, std::shared_ptr<const TextureImage>> embeddedImages_;
};

// The suffix is in lower case.
std::unique_ptr<Format> formatFor(const QString& suffix, ImportJob& job);

std::unique_ptr<Format> colladaFormat(ImportJob& job);
std::unique_ptr<Format> dxfFormat(ImportJob& job);
std::unique_ptr<Format> fbxFormat(ImportJob& job);
std::unique_ptr<Format> gltfFormat(ImportJob& job);
std::unique_ptr<Format> objFormat(ImportJob& job);
std::unique_ptr<Format> offFormat(ImportJob& job);
std::unique_ptr<Format> plyFormat(ImportJob& job);
std::unique_ptr<Format> stlFormat(ImportJob& job);
std::unique_ptr<Format> x3dFormat(ImportJob& job);

// What a mesh gets when its file gives it none: GL's defaults.
Material defaultMaterial();

// Multiplies the colours' alpha by an opacity as a file gave it.
void fade(std::vector<Color>& colors, float opacity);

// The key is one of Assimp's AI_MATKEY macros, which stand for three arguments.
template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}
Color colorProperty(const aiMaterial& material, const char* key, unsigned type, unsigned index, const Color& fallback);

}  // namespace burnish
