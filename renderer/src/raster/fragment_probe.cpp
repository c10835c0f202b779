// The pixel probe: runs the kernels again for one fragment and records every intermediate value.
#include "raster/passes.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/fragment_probe.cpp"
#include <hwy/foreach_target.h>

#include "raster/setup-inl.h"
#include "raster/shading-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

template <std::size_t Size, std::size_t TargetSize>
void storeFirstLane(const Vec<Size>& values,
                    GLfloat (&target)[TargetSize]) {  // NOLINT(modernize-avoid-c-arrays): the C interface's.
    for (std::size_t i = 0; i < TargetSize; ++i) target[i] = GetLane(values[i]);
}

BurnishLightTerms computeLightTerms(const Lights& lights, const ActiveLight& light, const SurfacePoint& point) {
    const LightGeometry lightGeometry = computeLightGeometry(lights, light, point, computeViewDirection(lights, point));
    const Floats specularFactor =
        computeSpecularFactor(lightGeometry.normalDotLight, lightGeometry.normalDotHalfway, point.shininess);
    BurnishLightTerms terms{.enabled = GL_TRUE,
                            .attenuation = GetLane(lightGeometry.attenuation),
                            .spot = GetLane(lightGeometry.spot),
                            .normalDotLight = GetLane(lightGeometry.normalDotLight),
                            .normalDotHalfway = GetLane(lightGeometry.normalDotHalfway),
                            .highlight = GetLane(specularFactor)};
    storeFirstLane(lightGeometry.toLight, terms.toLight);
    storeFirstLane(lightGeometry.halfway, terms.halfway);
    const Irradiance contribution =
        addLight(makeZeroIrradiance(), light, lightGeometry.attenuation * lightGeometry.spot,
                 lightGeometry.normalDotLight, specularFactor);
    storeFirstLane(multiply(contribution.ambient, point.ambient), terms.ambient);
    storeFirstLane(lights.indexed ? contribution.diffuse : multiply(contribution.diffuse, toVec3(point.diffuse)),
                   terms.diffuse);
    storeFirstLane(lights.indexed ? contribution.specular : multiply(contribution.specular, point.specular),
                   terms.specular);
    return terms;
}

BurnishLighting probeSurfacePoint(const Lights& lights, const SurfacePoint& point, const Vec4& currentColor) {
    BurnishLighting lighting{};
    storeFirstLane(point.position, lighting.position);
    storeFirstLane(currentColor, lighting.currentColor);
    LitColor sum{currentColor, splat(glm::vec3(0))};
    if (lights.model.enabled) {
        computeIrradiance(lights, {&point, 1},
                          [&](std::size_t, const Irradiance& light) { sum = computeLitColor(lights, point, light); });
        storeFirstLane(point.normal, lighting.normal);
        storeFirstLane(computeViewDirection(lights, point), lighting.toViewer);
        for (const ActiveLight& light : lights.activeLights())
            lighting.lights[light.index] = computeLightTerms(lights, light, point);
        if (!lights.indexed) {
            storeFirstLane(point.emission, lighting.emission);
            storeFirstLane(multiply(point.ambient, splat(glm::vec3(lights.model.sceneAmbient))), lighting.sceneAmbient);
        }
    }
    const LitColor clamped = clampOrMaskColor(sum, lights.indexed);
    storeFirstLane(add(sum.primary, toVec4(sum.specular, splat(0.F))), lighting.sum);
    storeFirstLane(clamped.primary, lighting.color);
    storeFirstLane(clamped.specular, lighting.separateSpecular);
    return lighting;
}

// Returns the perspective-correct barycentric coordinates of `pixel` in the original, unclipped primitive.
Vec3 computeBarycentrics(const ClippedPrimitives& clippedPrimitives, const ProjectedPacket& projected, const Rect& tile,
                         const SubBlock& pixel) {
    const PerVertex<Vec3> identity{splat(glm::vec3(1, 0, 0)), splat(glm::vec3(0, 1, 0)), splat(glm::vec3(0, 0, 1))};
    const PerVertex<Vec3> vertexWeights = projected.packet.isClipped
                                              ? gatherClippedPrimitives(clippedPrimitives, projected.packet).weights
                                              : rotateVertices(projected.packet, identity);
    const BarycentricGradients gradients = computeGradients(projected.packet.primitiveType, projected.positions, tile);
    const Vec3 weights = generateVec<3>([&](int i) {
        const auto divideByW = [&](int localVertex) {
            return vertexWeights[localVertex][i] * projected.positions[localVertex].inverseW;
        };
        return evaluatePlane(setUpPlane(gradients, divideByW(0), divideByW(1), divideByW(2)), pixel.position[0],
                             pixel.position[1]);
    });
    return multiply(weights, splat(1.F) / (weights[0] + weights[1] + weights[2]));
}

void probeLighting(const VertexStage& stage, const ProjectedPacket& projected, const Vec3& weights,
                   BurnishProbe& probe) {
    const Mask back = isBackFacing(projected.packet);
    const PerVertex<Ints> vertices = gatherVertexIndices(*stage.mesh, projected.primitives);
    for (int localVertex = 0; localVertex < probe.vertexCount; ++localVertex) {
        const Ints vertex = vertices[localVertex];
        const SurfacePoint point = makeSurfacePoint(stage, vertex, back);
        probe.vertices[localVertex] =
            probeSurfacePoint(*stage.lights, point, readAttribute(stage, Attribute::Color, vertex));
    }

    const auto interpolateAttribute = [&](Attribute attribute) __attribute__((noinline)) {
        Vec4 sum = splat(glm::vec4(0));
        for (std::size_t localVertex = 0; localVertex < 3; ++localVertex)
            sum = addScaled(sum, computeEyeAttribute(stage, attribute, vertices[localVertex]), weights[localVertex]);
        return sum;
    };
    probe.atPixel = probeSurfacePoint(*stage.lights, interpolateSurfacePoint(stage, back, interpolateAttribute),
                                      interpolateAttribute(Attribute::Color));
}

void probeShading(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives, const ProjectedPacket& projected,
                  const Rect& tile, glm::ivec2 pixel, BurnishProbe& probe) {
    std::array<float, laneCount * VaryingLayout::maxGroupCount * VaryingLayout::floatsPerGroup> planes{};
    setUpVaryings(draw, clippedPrimitives, projected, tile, planes.data());
    FragmentBatch fragments{.planes = planes.data()};
    fragments.addSubBlock(fragments.count, makeBlockRef(0, pixel.y / subBlockHeight, pixel.x / subBlockWidth),
                          maskAllLanes());
    const auto extractPixel = [&](const Vec4& values, const glm::vec4& scale) {
        return splat(extractLane(values, pixel.y % subBlockHeight * subBlockWidth + pixel.x % subBlockWidth) * scale);
    };
    const glm::vec4 scale = draw.shader.stage->indexed ? glm::vec4(1, 0, 0, 0) : glm::vec4(1 / maxChannelValue);

    computeFragmentColors(draw.shader, fragments);
    storeFirstLane(extractPixel(fragments.colors[0], scale), probe.shaded);
    fragments.texels[0] = splat(glm::vec4(maxChannelValue));
    applyTextureAndFog(draw.shader, fragments);
    storeFirstLane(extractPixel(fragments.texels[0], glm::vec4(1 / maxChannelValue)), probe.texel);
    storeFirstLane(extractPixel(fragments.colors[0], scale), probe.color);
}

BurnishProbe probeFragment(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives, PrimitiveRef ref,
                           const Rect& tile, int x, int y) {
    const VertexStage& stage = draw.geometry.vertices;
    const bool back = (ref & primitive_ref::backFacingBit) != 0;
    BurnishProbe probe{.name = draw.probeName,
                       .face = GLenum(back ? GL_BACK : GL_FRONT),
                       .materialSide = GLenum(back && stage.lights->isTwoSided() ? GL_BACK : GL_FRONT),
                       .vertexCount = GLint(getVertexCount(stage.mesh->primitiveType)),
                       .textured = GLboolean(draw.shader.stage->textured)};

    ProjectedPacket projected{
        .packet{splat(ref), 1, primitive_ref::decodeType(ref), (ref & primitive_ref::clippedBit) != 0}};
    projectPacket(draw.geometry, clippedPrimitives, projected);
    const SubBlock pixel{.position{splat(float(x - tile.left)), splat(float(y - tile.bottom))}};
    const Vec3 weights = computeBarycentrics(clippedPrimitives, projected, tile, pixel);
    probeLighting(stage, projected, weights, probe);
    storeFirstLane(stage.shading->model == ShadeModel::Flat ? splat(glm::mat3(1)[probe.vertexCount - 1]) : weights,
                   probe.weights);

    probeShading(draw, clippedPrimitives, projected, tile, {x - tile.left, y - tile.bottom}, probe);

    PacketSetup setup;
    setUpPacket(draw.geometry, projected, tile, setup);
    probe.depth = GetLane(evaluateDepth(getDepthPlane(setup, 0), pixel)) / maxDepth;
    return probe;
}

}  // namespace
}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace burnish::gl {

HWY_EXPORT(probeFragment);

BurnishProbe probeFragment(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives, PrimitiveRef ref,
                           const Rect& tile, int x, int y) {
    return HWY_DYNAMIC_DISPATCH(probeFragment)(draw, clippedPrimitives, ref, tile, x, y);
}

}  // namespace burnish::gl
#endif
