#include <cassert>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/vertices.cpp"
#include <hwy/foreach_target.h>

#include "geometry/vertices-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

// Generates sphere-map texture coordinates (section 2.10.4).
Vec<2> computeSphereMapCoords(const VertexStage& stage, Ints vertices) {
    const Vec3 view = normalize(computeEyePosition(stage, vertices));
    const Vec3 normal = toVec3(computeEyeAttribute(stage, Attribute::Normal, vertices));
    Vec3 reflection = addScaled(view, normal, splat(-2.F) * dot(normal, view));
    reflection[2] += splat(1.F);
    const Floats scale = splat(.5F) * computeInverseSqrt(dot(reflection, reflection));
    return {MulAdd(reflection[0], scale, splat(.5F)), MulAdd(reflection[1], scale, splat(.5F))};
}

HWY_INLINE Vec3 computeEyeNormal(const VertexStage& stage, Ints vertices) {
    const Vec4 objectNormal = stage.mesh->hasAttribute(Attribute::Normal)
                                  ? fetchAttribute(stage.mesh->streams[Attribute::Normal], vertices)
                                  : splat(stage.current[Attribute::Normal]);
    const Vec3 normal = transform(stage.normalToEye, toVec3(objectNormal));
    return stage.lights->model.normalize ? normalize(normal) : normal;
}

HWY_NOINLINE void selectVaryingMaterial(SurfacePoint& point, const VertexStage& stage, Ints vertices, Mask back) {
    selectMaterial(point, *stage.lights, stage.mesh->attributes, back,
                   [&](Attribute attribute)
                       __attribute__((always_inline)) { return readAttribute(stage, attribute, vertices); });
}

}  // namespace

HWY_NOINLINE Vec4 fetchAttributeOutOfLine(const AttributeStream& stream, Ints vertices) {
    return fetchAttribute(stream, vertices);
}

Vec3 computeEyePosition(const VertexStage& stage, Ints vertices) {
    const Vec4 eye = transform(stage.toEye, readAttribute(stage, Attribute::Position, vertices));
    // A point at infinity (w = 0) is approximated with w = 1e-12.
    return multiply(toVec3(eye), splat(1.F) / select(eye[3] == splat(0.F), splat(1e-12F), eye[3]));
}

Vec4 computeEyeAttribute(const VertexStage& stage, Attribute attribute, Ints vertices) {
    if (attribute == Attribute::Position) return toVec4(computeEyePosition(stage, vertices), splat(1.F));
    if (attribute == Attribute::Normal) return toVec4(computeEyeNormal(stage, vertices), splat(0.F));
    return attribute == Attribute::TexCoord ? computeTexCoord(stage, vertices)
                                            : readAttribute(stage, attribute, vertices);
}

SurfacePoint makeSurfacePoint(const VertexStage& stage, Ints vertices, Mask back) {
    SurfacePoint point;
    point.position = computeEyePosition(stage, vertices);
    point.normal = orientNormal(*stage.lights, computeEyeNormal(stage, vertices), back);
    selectVaryingMaterial(point, stage, vertices, back);
    return point;
}

HWY_FLATTEN void computeVertexColors(const VertexStage& stage, std::span<const Ints> vertices, Mask back,
                                     std::span<LitColor> colors) {
    assert(vertices.size() <= 3 && vertices.size() <= colors.size());
    const Lights& lights = *stage.lights;
    if (!lights.model.enabled) {
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            colors[i] = clampOrMaskColor({readAttribute(stage, Attribute::Color, vertices[i]), splat(glm::vec3(0))},
                                         lights.indexed);
        }
        return;
    }

    // The normals are fetched in one loop, so that their cache misses overlap.
    std::array<SurfacePoint, 3> points;
    for (std::size_t i = 0; i < vertices.size(); ++i)
        points[i].normal = orientNormal(lights, computeEyeNormal(stage, vertices[i]), back);
    constexpr AttributeSet geometricAttributes =
        toAttributeBit(Attribute::Position) | toAttributeBit(Attribute::Normal);
    const bool materialVaries =
        (stage.mesh->attributes & getUsedAttributes(lights.model, false) & ~geometricAttributes) != 0;
    if (!materialVaries)
        selectMaterial(points[0], lights, 0, back,
                       [&](Attribute attribute) { return splat(stage.current[attribute]); });
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        if (materialVaries) {
            selectVaryingMaterial(points[i], stage, vertices[i], back);
        } else {
            points[i].shininess = points[0].shininess;
        }
        if (lights.needsPosition) points[i].position = computeEyePosition(stage, vertices[i]);
    }
    computeIrradiance(lights, std::span(points).first(vertices.size()), [&](std::size_t i, const Irradiance& sum) {
        colors[i] = clampOrMaskColor(computeLitColor(lights, points[materialVaries ? i : 0], sum), lights.indexed);
    });
}

Vec4 computeTexCoord(const VertexStage& stage, Ints vertices) {
    Vec4 coordinates = readAttribute(stage, Attribute::TexCoord, vertices);
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        const TexGen& generator = stage.shading->texGen[i];
        if (!generator.enabled) continue;
        if (generator.mode == TexGenMode::SphereMap) {
            coordinates[i] = computeSphereMapCoords(stage, vertices)[i % 2];
        } else {
            const glm::vec4 plane =
                generator.mode == TexGenMode::ObjectLinear ? generator.objectPlane : generator.eyePlane * stage.toEye;
            coordinates[i] = dot(splat(plane), readAttribute(stage, Attribute::Position, vertices));
        }
    }
    return stage.textureMatrix != nullptr ? transform(*stage.textureMatrix, coordinates) : coordinates;
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
