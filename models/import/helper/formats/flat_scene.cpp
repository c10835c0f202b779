#include "flat_scene.h"

namespace burnish {
namespace {

aiNode* newNode(const QString& name) {
    constexpr qsizetype longest = sizeof aiString::data - 1;
    return new aiNode(name.toUtf8().left(longest).toStdString());
}

}  // namespace

// The scene owns all of this.
void makeFlatScene(aiScene& scene, const QString& rootName, const QStringList& names) {
    const auto count = static_cast<unsigned>(names.size());
    scene.mMaterials = new aiMaterial*[1];
    scene.mMaterials[0] = new aiMaterial;
    scene.mNumMaterials = 1;
    scene.mRootNode = newNode(rootName);
    scene.mRootNode->mChildren = new aiNode*[count]();
    scene.mMeshes = new aiMesh*[count]();
    scene.mRootNode->mNumChildren = scene.mNumMeshes = count;
    for (unsigned i = 0; i < count; ++i) {
        aiNode* node = scene.mRootNode->mChildren[i] = newNode(names[i]);
        node->mMeshes = new unsigned[1]{i};
        node->mNumMeshes = 1;
        scene.mMeshes[i] = new aiMesh;
    }
}

}  // namespace burnish
