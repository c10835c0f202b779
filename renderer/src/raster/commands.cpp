#include "raster/commands.h"

#include <optional>

namespace burnish::gl {
namespace {

// Returns the alpha value if it is the same for every fragment of the draw.
std::optional<float> findUniformAlpha(const VertexStage& stage) {
    const Lights& lights = *stage.lights;
    const auto getAlphaSource = [&](Side side) {
        return lights.model.enabled ? lights.getMaterialSource(side, MaterialParameter::Diffuse, stage.mesh->attributes)
                                    : Attribute::Color;
    };
    const auto getConstantAlpha = [&](Attribute source) -> std::optional<float> {
        if (!stage.mesh->hasAttribute(source)) return stage.current[source].a;
        return stage.mesh->streams[source].size < 4 ? std::optional(1.F) : std::nullopt;
    };
    const std::optional<float> front = getConstantAlpha(getAlphaSource(Side::Front));
    return !lights.isTwoSided() || front == getConstantAlpha(getAlphaSource(Side::Back)) ? front : std::nullopt;
}

bool canRasterizeType(const GeometryState& geometry, PrimitiveType type) {
    const PrimitiveType meshType = geometry.vertices.mesh->primitiveType;
    if (meshType != PrimitiveType::Triangle) return meshType == type;
    return geometry.raster->polygonType[0] == type || geometry.raster->polygonType[1] == type;
}

bool needsScreenVaryings(const GeometryState& geometry) {
    for (const PrimitiveType type : {PrimitiveType::Triangle, PrimitiveType::Line, PrimitiveType::Point}) {
        if (canRasterizeType(geometry, type) && geometry.raster->isSmooth(type)) return true;
    }
    return canRasterizeType(geometry, PrimitiveType::Line) && geometry.raster->state.line.stippled;
}

}  // namespace

void selectShader(DrawCommand& draw, const FragmentStage& stage, bool probed) {
    const GeometryState& geometry = draw.geometry;
    const VertexStage& vertices = geometry.vertices;
    const bool perPixel = stage.shading.model == ShadeModel::Phong && vertices.lights->model.enabled;
    const std::optional<float> alpha = stage.indexed ? 1 : findUniformAlpha(vertices);

    Shader& shader = draw.shader;
    VaryingLayout& layout = shader.layout;
    shader = {.stage = &stage, .perPixelLighting = perPixel ? &vertices : nullptr, .alpha = alpha.value_or(1)};
    if (!alpha || stage.shading.fog.enabled || perPixel) layout.extras = layout.groupCount++;
    const std::uint8_t simpleGroupCount = layout.groupCount;
    shader.addsSpecular = vertices.lights->hasSeparateSpecular();
    if (shader.addsSpecular && !perPixel) layout.specular = layout.groupCount++;
    if (needsScreenVaryings(geometry)) layout.screen = layout.groupCount++;
    if (stage.textured) layout.attributes[Attribute::TexCoord] = layout.groupCount++;
    for (std::size_t i = 0; perPixel && i < attributeCount; ++i) {
        const auto attribute = Attribute(i);
        const bool required = attribute == Attribute::Normal ||
                              (attribute == Attribute::Position ? vertices.lights->needsPosition
                                                                : vertices.mesh->hasAttribute(attribute));
        if (required && attribute != Attribute::TexCoord) layout.attributes[i] = layout.groupCount++;
    }

    const bool stippled =
        canRasterizeType(geometry, PrimitiveType::Triangle) && geometry.raster->state.polygon.stippled;
    const bool discards = stage.testsAlpha || layout.screen != 0 || stippled;
    shader.isSimple = layout.groupCount == simpleGroupCount && !discards && !stage.shading.fog.enabled &&
                      !stage.indexed && !stage.appliesLogicOp && !probed;
    if (discards) {
        draw.renderPath = RenderPath::Forward;
    } else if (stage.writeMask == 0) {
        draw.renderPath = RenderPath::DepthStencilOnly;
    } else {
        draw.renderPath = stage.replacesColor() && !probed ? RenderPath::Deferred : RenderPath::Forward;
    }
}

}  // namespace burnish::gl
