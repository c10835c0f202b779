#include "preview/scene_drawer.h"

#include "models/palette/fit.h"
#include "models/scene/gl_features.h"
#include "preview/gl_state.h"

#include <burnish/probe.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace burnish {
namespace {

constexpr float opaqueAlpha = 254.5F / 255;
constexpr std::size_t maxNormalLineCount = 20'000;
constexpr float normalLength = 0.04F;

// Returns the transform from the clip coordinates of the full image to those of the tile.
glm::mat4 computeTileMatrix(const RenderRegion& region) {
    const glm::vec2 fullSize(region.imageSize.width(), region.imageSize.height());
    const glm::vec2 size(region.tile.width(), region.tile.height());
    const glm::vec2 tileOrigin(region.tile.left(), region.imageSize.height() - region.tile.bottom() - 1);
    glm::mat4 matrix(1);
    matrix[0].x = fullSize.x / size.x;
    matrix[1].y = fullSize.y / size.y;
    matrix[3] = {(fullSize - 2.0F * tileOrigin - size) / size, 0, 1};
    return matrix;
}

// Sets both the current colour and the current index. Each colour mode ignores the other's value.
void setUnlitColor(const Color& color, float index) {
    glColor4fv(glm::value_ptr(color));
    glIndexf(index);
}

bool usesVertexColors(const Material& material, const Mesh& mesh) {
    const ColorMaterial& tracking = material.colorMaterial;
    return !mesh.colors.empty() && (!tracking.enabled || tracking.source == ColorSource::VertexColors);
}

bool isDiffuseTracked(const Material& material, Face face) {
    return material.colorMaterial.isTracking(face,
                                             *std::ranges::find(sideParameters, GL_DIFFUSE, &SideParameter::glName));
}

// Returns the diffuse alpha of `face`, excluding vertex colours and textures.
float getSideOpacity(const Material& material, const Mesh& mesh, Face face) {
    if (!isDiffuseTracked(material, face)) return material.side(face).diffuse.a;
    return usesVertexColors(material, mesh) ? 1 : material.colorMaterial.color.a;
}

float computeAlphaCutoff(const Material& material, const Mesh& mesh) {
    return material.alphaCutoff *
           std::min(getSideOpacity(material, mesh, Face::Front), getSideOpacity(material, mesh, Face::Back));
}

void drawNormalLines(const Scene& scene, const glm::mat4& unitToEye) {
    std::size_t normalCount = 0;
    for (const Part& part : scene.model.parts) normalCount += part.mesh->normals.size();
    const std::size_t stride = normalCount / maxNormalLineCount + 1;
    glLoadMatrixf(glm::value_ptr(unitToEye));
    glBegin(GL_LINES);
    std::size_t vertex = 0;
    for (const Part& part : scene.model.parts) {
        const glm::mat4 toUnit = scene.model.computeUnitSpaceMatrix() * part.transform;
        const glm::mat3 normalMatrix = glm::transpose(glm::inverse(glm::mat3(toUnit)));
        for (; vertex < part.mesh->normals.size(); vertex += stride) {
            const glm::vec3 lineStart = toUnit * glm::vec4(part.mesh->positions[vertex], 1);
            glVertex3fv(glm::value_ptr(lineStart));
            glVertex3fv(
                glm::value_ptr(lineStart + normalLength * glm::normalize(normalMatrix * part.mesh->normals[vertex])));
        }
        vertex -= part.mesh->normals.size();
    }
    glEnd();
}

}  // namespace

void SceneDrawer::drawScene(const Scene& scene, const RenderRegion& region) {
    meshes_.evictUnused(scene.model.parts);
    textures_.evictUnused();

    glViewport(0, 0, region.tile.width(), region.tile.height());
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_NORMALIZE);
    setEnabled(GL_DITHER, scene.display.colorMode == ColorMode::Index && scene.palette.dither);
    glLineWidth(region.lineWidth);
    glPointSize(2 * region.lineWidth);
    setEnabled(GL_POLYGON_OFFSET_FILL, scene.display.wireframe);
    glPolygonOffset(region.lineWidth, 2);
    const glm::mat4 toTile = computeTileMatrix(region);
    drawBackground(scene, toTile);

    const float aspect = float(region.imageSize.width()) / float(region.imageSize.height());
    modelToEye_ = scene.camera.computeViewMatrix() * scene.model.computeUnitSpaceMatrix();
    loadMatrices(toTile * scene.camera.computeProjectionMatrix(aspect), modelToEye_);
    setLighting(scene.lighting, scene.camera);
    setSeparateSpecular(usesSeparateSpecular(scene));
    setCutaway(scene.display.cutaway, scene.camera);
    setShading(scene.display.shading);
    drawParts(scene);

    for (const GLenum capability : {GL_LIGHTING, GL_COLOR_MATERIAL, GL_TEXTURE_2D, GL_ALPHA_TEST})
        glDisable(capability);
    if (region.overlays) drawOverlays(scene);
    glDisable(GL_BLEND);
    glDisable(GL_CLIP_PLANE0);
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// The background is a quad on the far plane, in a display list like an opaque part, so that the renderer can cache
// visibility.
void SceneDrawer::drawBackground(const Scene& scene, const glm::mat4& toTile) {
    const Background& background = scene.display.background;
    if (std::exchange(compiledBackground_, background) != background) {
        if (backgroundList_ == 0) backgroundList_ = glGenLists(1);
        const std::array<glm::vec3, 4> vertices{{{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}};
        glNewList(backgroundList_, GL_COMPILE);
        glBegin(GL_QUADS);
        for (const glm::vec3& vertex : vertices) {
            setUnlitColor({vertex.y < 0 ? background.bottom : background.top, 1},
                          vertex.y < 0 ? 0 : backgroundEntryCount - 1);
            glVertex3fv(glm::value_ptr(vertex));
        }
        glEnd();
        glEndList();
    }
    loadMatrices(toTile, glm::mat4(1));
    setShading(Shading::Smooth);
    burnishProbeName(0);
    glCallList(backgroundList_);
}

void SceneDrawer::drawParts(const Scene& scene) {
    const QList<Part>& parts = scene.model.parts;
    std::vector<int> translucentParts;
    currentMaterial_ = -1;
    for (int i = 0; i < parts.size(); ++i) {
        const Part& part = parts[i];
        const OpacityClass opacityClass = classifyOpacity(scene, part);
        if (opacityClass >= OpacityClass::Mixed) translucentParts.push_back(i);
        if (opacityClass == OpacityClass::Translucent) continue;
        setEnabled(GL_ALPHA_TEST, opacityClass != OpacityClass::Opaque);
        if (opacityClass != OpacityClass::Opaque) {
            const Material& material = scene.model.materials[part.material];
            glAlphaFunc(GL_GEQUAL, opacityClass == OpacityClass::Cutout ? material.alphaCutoff : opaqueAlpha);
        }
        // Mask alpha writes for cut-out parts, so that the image stays opaque.
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, opacityClass != OpacityClass::Cutout);
        meshes_.drawMesh(part.mesh, setPartState(scene, i));
    }

    depthOrder_.sortPrimitives(scene, translucentParts);
    glEnable(GL_ALPHA_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_FALSE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    for (const DepthOrder::Run& run : depthOrder_.runs()) {
        const Mesh& mesh = *parts[run.part].mesh;
        const Material& material = scene.model.materials[parts[run.part].material];
        glAlphaFunc(GL_GREATER, material.alphaMode == AlphaMode::Mask ? computeAlphaCutoff(material, mesh) : 0);
        drawElements(mesh, setPartState(scene, run.part),
                     std::span(depthOrder_.indices()).subspan(run.first, run.count));
    }
}

void SceneDrawer::drawOverlays(const Scene& scene) {
    if (scene.display.wireframe) {
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        setUnlitColor({0, 0, 0, 0.3F}, 0);
        for (const Part& part : scene.model.parts) {
            if (part.mesh->primitive != Primitive::Triangles) continue;
            loadPartTransform(part);
            meshes_.drawMesh(part.mesh, false);
        }
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    if (scene.display.normals) {
        setUnlitColor({0.35F, 0.85F, 1, 0.8F}, paletteSize - 1);
        drawNormalLines(scene, scene.camera.computeViewMatrix());
    }
}

SceneDrawer::OpacityClass SceneDrawer::classifyOpacity(const Scene& scene, const Part& part) {
    if (scene.display.colorMode == ColorMode::Index) return OpacityClass::Opaque;
    const Material& material = scene.model.materials[part.material];
    const Mesh& mesh = *part.mesh;
    const bool usesBackMaterial = scene.lighting.model.twoSided && mesh.primitive == Primitive::Triangles;
    const float front = getSideOpacity(material, mesh, Face::Front);
    const float back = usesBackMaterial ? getSideOpacity(material, mesh, Face::Back) : front;
    if (std::max(front, back) < 1) return OpacityClass::Translucent;
    if (std::min(front, back) < 1) return OpacityClass::Mixed;

    const bool usesColorAlpha =
        mesh.normals.empty() || isDiffuseTracked(material, Face::Front) || isDiffuseTracked(material, Face::Back);
    const bool hasVaryingAlpha =
        (isTextured(material, mesh) && material.texture->image->translucent &&
         material.alphaMode != AlphaMode::Opaque) ||
        (usesColorAlpha && usesVertexColors(material, mesh) && meshes_.hasTranslucentColors(part.mesh));
    if (!hasVaryingAlpha) return OpacityClass::Opaque;
    return material.alphaMode == AlphaMode::Mask ? OpacityClass::Cutout : OpacityClass::Mixed;
}

void SceneDrawer::loadPartTransform(const Part& part) const {
    glLoadMatrixf(glm::value_ptr(modelToEye_ * part.transform));
    glFrontFace(part.isMirrored() ? GL_CW : GL_CCW);
}

bool SceneDrawer::setPartState(const Scene& scene, int partIndex) {
    const Part& part = scene.model.parts[partIndex];
    const Mesh& mesh = *part.mesh;
    const Material& material = scene.model.materials[part.material];
    burnishProbeName(partIndex + 1);
    loadPartTransform(part);
    if (currentMaterial_ != part.material) setMaterial(material);
    // Vertex colours and unlit colours overwrite the current colour, so the next part must set its material again.
    currentMaterial_ = mesh.colors.empty() && !mesh.normals.empty() ? part.material : -1;

    const bool textured = scene.display.colorMode == ColorMode::Rgba && isTextured(material, mesh);
    setEnabled(GL_TEXTURE_2D, textured);
    if (textured) textures_.bindTexture(material);
    setEnabled(GL_LIGHTING, !mesh.normals.empty());
    if (mesh.normals.empty()) {
        const Side& side = material.front;
        setUnlitColor(isDiffuseTracked(material, Face::Front) ? material.colorMaterial.color : side.diffuse,
                      side.colorIndexes.y);
    }
    return usesVertexColors(material, mesh);
}

}  // namespace burnish
