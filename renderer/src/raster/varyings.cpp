#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "raster/varyings.cpp"
#include <hwy/foreach_target.h>

#include "geometry/extent-inl.h"
#include "raster/output-inl.h"
#include "raster/varyings-inl.h"

HWY_BEFORE_NAMESPACE();
namespace burnish::gl::HWY_NAMESPACE {
namespace {

class VaryingSetup {
public:
    HWY_INLINE VaryingSetup(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives,
                            const ProjectedPacket& projected, const Rect& tile, float* planes)
        : draw_(draw),
          stage_(draw.geometry.vertices),
          layout_(draw.shader.layout),
          projected_(projected),
          packet_(projected.packet),
          tile_(tile),
          planes_(planes),
          vertexCount_(packet_.isClipped ? 3 : getVertexCount(packet_.primitiveType)),
          gradients_(computeGradients(packet_.primitiveType, projected.positions, tile)),
          vertices_(gatherVertexIndices(*stage_.mesh, projected.primitives)),
          provokingVertex_(vertices_[2]) {
        if (HWY_UNLIKELY(packet_.isClipped)) {
            weights_ = gatherClippedPrimitives(clippedPrimitives, packet_).weights;
        } else if (packet_.primitiveType != PrimitiveType::Triangle) {
            vertices_ = rotateVertices(packet_, vertices_);
        }
    }

    HWY_INLINE void writeAllGroups() const {
        writeColors();
        if (HWY_LIKELY(draw_.shader.isSimple)) return;
        if (layout_.screen != 0) writeScreenGroup();
        for (std::size_t i = 0; i < attributeCount; ++i) {
            if (layout_.attributes[i] != 0) writeAttribute(Attribute(i));
        }
    }

private:
    template <class ValueFunction>
    HWY_INLINE auto evaluatePerVertex(const ValueFunction& computeValue) const {
        using Values = PerVertex<decltype(computeValue(vertices_[0]))>;
        if (vertexCount_ == 3)
            return Values{computeValue(vertices_[0]), computeValue(vertices_[1]), computeValue(vertices_[2])};
        const auto first = computeValue(vertices_[0]);
        const auto second = vertexCount_ == 2 ? computeValue(vertices_[1]) : first;
        return Values{first, second, second};
    }

    HWY_INLINE PerVertex<LitColor> computePrimitiveColors() const {
        PerVertex<LitColor> colors;
        std::size_t count = 1;
        if (draw_.shader.perPixelLighting != nullptr) {
            colors[0] = {splat(glm::vec4(0)), splat(glm::vec3(0))};
        } else if (stage_.shading->model == ShadeModel::Flat) {
            computeVertexColors(stage_, {&provokingVertex_, 1}, isBackFacing(packet_), colors);
        } else {
            count = vertexCount_;
            computeVertexColors(stage_, std::span(vertices_).first(count), isBackFacing(packet_), colors);
        }
        for (std::size_t i = count; i < colors.size(); ++i) colors[i] = colors[i - 1];
        return colors;
    }

    // Scales channel `i` to the range 0 to 255. A value that is equal at all vertices is rounded to an integer, so that
    // interpolation error cannot round it differently between pixels.
    HWY_INLINE PerVertex<Floats> scaleChannel(const PerVertex<LitColor>& colors, int i) const {
        PerVertex<Floats> channel{colors[0].primary[i], colors[1].primary[i], colors[2].primary[i]};
        if (stage_.lights->indexed) return channel;
        const auto isConstant = And(channel[0] == channel[1], channel[1] == channel[2]);
        for (Floats& value : channel)
            value = select(isConstant, Round(value * splat(maxChannelValue)), value * splat(maxChannelValue));
        return channel;
    }

    HWY_INLINE void writeColors() const {
        const PerVertex<LitColor> colors = computePrimitiveColors();
        const PerVertex<Floats> red = scaleChannel(colors, 0);
        const PerVertex<Floats> green = scaleChannel(colors, 1);
        const PerVertex<Floats> blue = scaleChannel(colors, 2);
        const auto makePrimaryGroup = [&](int i) { return Vec4{red[i], green[i], blue[i], splat(1.F)}; };
        writeGroup(0, {makePrimaryGroup(0), makePrimaryGroup(1), makePrimaryGroup(2)});

        if (layout_.extras != 0) {
            const PerVertex<Floats> alpha = scaleChannel(colors, 3);
            const Floats zero = splat(0.F);
            const bool fogged = stage_.shading->fog.enabled;
            const PerVertex<Floats> eyeZ = evaluatePerVertex(
                [&](Ints vertices) { return fogged ? computeEyePosition(stage_, vertices)[2] : zero; });
            const auto makeExtrasGroup = [&](int i) {
                return Vec4{alpha[i], eyeZ[i], select(isBackFacing(packet_), splat(1.F), zero), splat(1.F)};
            };
            writeGroupOutOfLine(layout_.extras, {makeExtrasGroup(0), makeExtrasGroup(1), makeExtrasGroup(2)});
        }
        if (layout_.specular != 0) {
            const auto makeSpecularGroup = [&](int i) {
                return toVec4(multiply(colors[i].specular, splat(maxChannelValue)), splat(0.F));
            };
            writeGroupOutOfLine(layout_.specular, {makeSpecularGroup(0), makeSpecularGroup(1), makeSpecularGroup(2)});
        }
    }

    HWY_NOINLINE void writeAttribute(Attribute attribute) const {
        writeGroupOutOfLine(layout_.attributes[attribute], evaluatePerVertex([&](Ints vertices) {
                                return computeEyeAttribute(stage_, attribute, vertices);
                            }));
    }

    // Writes the screen-space group. For a triangle: the distances to its three edges. For a point: the x and y
    // offsets. For a line: the perpendicular distance, the distance from the start, the length and the stipple counter.
    HWY_NOINLINE void writeScreenGroup() const {
        const Floats zero = splat(0.F);
        const Floats one = splat(1.F);
        std::array<Plane, 4> planes{{{zero, zero, zero}, {zero, zero, zero}, {zero, zero, zero}, {zero, zero, zero}}};
        if (packet_.primitiveType == PrimitiveType::Triangle) {
            for (std::size_t i = 0; i < 3; ++i) {
                const Plane weight =
                    setUpPlane(gradients_, i == 0 ? one : zero, i == 1 ? one : zero, i == 2 ? one : zero);
                const Floats height = computeInverseSqrt(MulAdd(weight.ddx, weight.ddx, weight.ddy * weight.ddy));
                planes[i] = {weight.originValue * height, weight.ddx * height, weight.ddy * height};
            }
        } else if (packet_.primitiveType == PrimitiveType::Point) {
            planes[0] = makePlane(gradients_.origin, zero, one, zero);
            planes[1] = makePlane(gradients_.origin, zero, zero, one);
        } else {
            const Vec<2> delta = subtract(toTilePosition(projected_.positions[1], tile_), gradients_.origin);
            const Vec<2> direction = multiply(delta, computeInverseSqrt(dot(delta, delta)));
            planes[0] = makePlane(gradients_.origin, zero, Neg(direction[1]), direction[0]);
            planes[1] = makePlane(gradients_.origin, zero, direction[0], direction[1]);
            planes[2].originValue = dot(delta, direction);
            if (!draw_.stippleStarts.empty()) planes[3] = setUpStipplePlane(planes[1], delta);
        }
        writePlanes(layout_.screen, planes);
    }

    HWY_INLINE Plane setUpStipplePlane(const Plane& distancePlane, const Vec<2>& delta) const {
        const Floats start = GatherIndex(floatTag, draw_.stippleStarts.data(),
                                         projected_.primitives * splat(3) + decodeFirstVertex(packet_));
        if (draw_.geometry.raster->state.line.smooth)
            return {distancePlane.originValue + start, distancePlane.ddx, distancePlane.ddy};

        const Mask xMajor = isXMajor(projected_.positions);
        const Interval pixels = applyDiamondExitRule(projected_.positions, xMajor);
        const auto increasing = select(xMajor, delta[0], delta[1]) > splat(0.F);
        const Floats first = toFloats(select(increasing, pixels.begin, pixels.end - splat(1)) -
                                      select(xMajor, splat(tile_.left), splat(tile_.bottom)));
        const Floats step = select(increasing, splat(1.F), splat(-1.F));
        return makePlane({first, first}, start + splat(.5F), select(xMajor, step, splat(0.F)),
                         select(xMajor, splat(0.F), step));
    }

    HWY_NOINLINE void writeGroupOutOfLine(std::size_t group, const PerVertex<Vec4>& values) const {
        writeGroup(group, values);
    }

    // Section 2.13.8: the vertices of a clipped primitive interpolate the lit values of the original primitive.
    HWY_NOINLINE void interpolateClippedValues(PerVertex<Vec4>& values) const {
        const PerVertex<Vec4> original = values;
        for (std::size_t i = 0; i < 3; ++i) {
            values[i] = addScaled(addScaled(original[0], subtract(original[1], original[0]), weights_[i][1]),
                                  subtract(original[2], original[0]), weights_[i][2]);
        }
    }

    HWY_INLINE void writeGroup(std::size_t group, PerVertex<Vec4> values) const {
        if (HWY_UNLIKELY(packet_.isClipped)) interpolateClippedValues(values);
        const auto& positions = projected_.positions;
        std::array<Plane, 4> planes;
        for (int i = 0; i < 4; ++i)
            planes[i] = setUpPlane(gradients_, values[0][i] * positions[0].inverseW,
                                   values[1][i] * positions[1].inverseW, values[2][i] * positions[2].inverseW);
        writePlanes(group, planes);
    }

    HWY_INLINE void writePlanes(std::size_t group, const std::array<Plane, 4>& planes) const {
        float* rows = planes_ + group * VaryingLayout::floatsPerGroup;
        const std::size_t stride = layout_.getFloatsPerPrimitive();
        scatterRow(generateVec<4>([&](int i) { return planes[i].originValue; }), rows, stride);
        scatterRow(generateVec<4>([&](int i) { return planes[i].ddx; }), rows + 4, stride);
        scatterRow(generateVec<4>([&](int i) { return planes[i].ddy; }), rows + 8, stride);
    }

    const DrawCommand& draw_;
    const VertexStage& stage_;
    const VaryingLayout& layout_;
    const ProjectedPacket& projected_;
    const Packet& packet_;
    const Rect& tile_;
    float* planes_;
    std::size_t vertexCount_;
    BarycentricGradients gradients_;
    PerVertex<Ints> vertices_;  // Not rotated for a clipped primitive, whose weights_ are rotated instead.
    Ints provokingVertex_;
    PerVertex<Vec3> weights_;
};

}  // namespace

HWY_FLATTEN void setUpVaryings(const DrawCommand& draw, const ClippedPrimitives& clippedPrimitives,
                               const ProjectedPacket& projected, const Rect& tile, float* planes) {
    VaryingSetup(draw, clippedPrimitives, projected, tile, planes).writeAllGroups();
}

}  // namespace burnish::gl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
