#include "teaching/code/drawing_calls.h"

#include "preview/probe/explanation.h"

namespace burnish {
namespace {

GlCall makeNumericCall(const QString& function, std::initializer_list<double> numbers) {
    GlCall call{function};
    for (const double number : numbers) call.symbols << QString::number(number + 0.0, 'g', 5);  // -0 becomes 0
    return call;
}

GlCall makeWrapCall(const QString& axis, Wrap wrap) {
    const QString mode = QStringList{"GL_REPEAT", "GL_CLAMP_TO_EDGE", "GL_MIRRORED_REPEAT"}.at(int(wrap));
    return {.function = "glTexParameteri",
            .symbols = {"GL_TEXTURE_2D", axis, mode},
            .guardMacro = wrap == Wrap::Repeat ? QString() : mode};
}

// Derives the clipping planes from the projection matrix, by section 2.10.2 of the specification.
GlCall makeProjectionCall(const Camera& camera, float aspect) {
    const glm::dmat4 matrix = camera.computeProjectionMatrix(aspect);
    const bool perspective = camera.projection == Projection::Perspective;
    const auto computeEyeDepth = [&](double z) {
        return perspective ? matrix[3].z / (matrix[2].z + z) : (matrix[3].z - z) / matrix[2].z;
    };
    const glm::dvec2 halfExtent = (perspective ? computeEyeDepth(-1) : 1) / glm::dvec2(matrix[0].x, matrix[1].y);
    return makeNumericCall(
        perspective ? "glFrustum" : "glOrtho",
        {-halfExtent.x, halfExtent.x, -halfExtent.y, halfExtent.y, computeEyeDepth(-1), computeEyeDepth(1)});
}

GlCall makeTranslateToOriginCall(const glm::vec3& point) {
    return makeNumericCall("glTranslated", {-point.x, -point.y, -point.z});
}

}  // namespace

QList<GlCall> buildTextureCalls(const Texture& texture) {
    return {{"glEnable", {"GL_TEXTURE_2D"}},
            {"glTexEnvi", {"GL_TEXTURE_ENV", "GL_TEXTURE_ENV_MODE", "GL_MODULATE"}},
            {"glTexParameteri", {"GL_TEXTURE_2D", "GL_TEXTURE_MIN_FILTER", "GL_LINEAR_MIPMAP_LINEAR"}},
            makeWrapCall("GL_TEXTURE_WRAP_S", texture.wrapU),
            makeWrapCall("GL_TEXTURE_WRAP_T", texture.wrapV)};
}

QList<GlCall> buildTransparencyCalls(const Material& material) {
    const auto getOpacity = [&](Face face) {
        return applyColorMaterial(material, face, material.colorMaterial.color).diffuse.a;
    };
    const float opacity = std::min({getOpacity(Face::Front), getOpacity(Face::Back), 1.0F});
    const bool hasTextureAlpha =
        material.texture && material.texture->isLoaded() && material.texture->image->translucent;

    QList<GlCall> calls;
    if (hasTextureAlpha && material.alphaMode == AlphaMode::Mask) {
        GlCall test = makeNumericCall("glAlphaFunc", {material.alphaCutoff * opacity});
        test.symbols.prepend("GL_GEQUAL");
        calls << GlCall{"glEnable", {"GL_ALPHA_TEST"}} << test;
    }
    if (opacity < 1 || (hasTextureAlpha && material.alphaMode == AlphaMode::Blend)) {
        calls << GlCall{"glEnable", {"GL_BLEND"}} << GlCall{"glBlendFunc", {"GL_SRC_ALPHA", "GL_ONE_MINUS_SRC_ALPHA"}}
              << GlCall{"glDepthMask", {"GL_FALSE"}};
    }
    return calls;
}

QList<GlCall> buildCameraCalls(const Camera& camera, QSize imageSize) {
    return {makeNumericCall("glViewport", {0, 0, double(imageSize.width()), double(imageSize.height())}),
            {"glMatrixMode", {"GL_PROJECTION"}},
            {"glLoadIdentity"},
            makeProjectionCall(camera, float(imageSize.width()) / float(imageSize.height())),
            {"glMatrixMode", {"GL_MODELVIEW"}},
            {"glLoadIdentity"},
            makeTranslateToOriginCall({0, 0, camera.distance}),
            makeNumericCall("glRotated", {camera.pitch, 1, 0, 0}),
            makeNumericCall("glRotated", {-camera.yaw, 0, 1, 0}),
            makeTranslateToOriginCall(camera.target)};
}

QList<GlCall> buildModelTransformCalls(const Model& model) {
    const double scale = 1 / model.radius;
    return {makeNumericCall("glScaled", {scale, scale, scale}), makeTranslateToOriginCall(model.bounds.center())};
}

QList<GlCall> buildShadingCalls(Shading shading) {
    const QString model = QStringList{"GL_FLAT", "GL_SMOOTH", "GL_PHONG_WIN"}.at(int(shading));
    return {{"glEnable", {"GL_NORMALIZE"}},
            {.function = "glShadeModel",
             .symbols = {model},
             .guardMacro = shading == Shading::PerPixel ? model : QString()}};
}

}  // namespace burnish
