#include "format.h"

namespace burnish {
namespace {

glm::dvec3 fbxAxis(const aiMetadata& settings, const std::string& key, int usual) {
    int axis = usual;
    int sign = 1;
    settings.Get(key, axis);
    settings.Get(key + "Sign", sign);
    return glm::dmat3(sign)[std::clamp(axis, 0, 2)];
}

// Assimp applies the diffuse, ambient and emissive factors, and hands over the specular one as a strength.
class FbxFormat : public Format {
public:
    using Format::Format;

    glm::dmat4 toYUp(const aiScene& scene) const override {
        // Assimp turns the root itself from version 5.3.
        if (!scene.mMetaData || !scene.mRootNode->mTransformation.IsIdentity()) return glm::dmat4(1);
        const aiMetadata& settings = *scene.mMetaData;
        const glm::dmat3 axes(fbxAxis(settings, "CoordAxis", 0), fbxAxis(settings, "UpAxis", 1),
                              fbxAxis(settings, "FrontAxis", 2));
        return glm::determinant(axes) == 0 ? glm::dmat3(1) : glm::transpose(axes);
    }
};

}  // namespace

std::unique_ptr<Format> fbxFormat(ImportJob& job) { return std::make_unique<FbxFormat>(job); }

}  // namespace burnish
