// The commands that a tile executes. A command points only into its batch's arena and to objects that the batch
// retains.
#pragma once

#include "geometry/primitive_ref.h"
#include "raster/fragment_stage.h"
#include "raster/requests.h"

#include <variant>

namespace burnish::gl {

// Varyings are stored in groups of four. The fields hold group indices. Zero means absent, because group 0 is always
// red, green, blue and 1/w.
struct VaryingLayout {
    static constexpr std::size_t floatsPerGroup = 12;
    static constexpr std::size_t maxGroupCount = 4 + attributeCount;

    std::uint8_t groupCount = 1;
    std::uint8_t extras = 0;    // Alpha, eye z, back-face flag (0 or 1) and 1/w.
    std::uint8_t specular = 0;  // Only with separate specular colour.
    std::uint8_t screen = 0;    // Not perspective-corrected: antialiasing distances and the stipple counter.
    // The texture coordinate and, for per-pixel lighting, the eye position, the eye normal and any other per-vertex
    // attributes.
    PerAttribute<std::uint8_t> attributes{};

    std::size_t getFloatsPerPrimitive() const { return groupCount * floatsPerGroup; }
    bool operator==(const VaryingLayout&) const = default;
};

// The fragment shading configuration of a draw. Consecutive deferred draws with equal shaders are shaded together.
struct Shader {
    const FragmentStage* stage = nullptr;
    const VertexStage* perPixelLighting = nullptr;
    VaryingLayout layout;
    float alpha = 1;            // Used if alpha is not a varying.
    bool addsSpecular = false;  // Adds the specular colour after texturing.
    bool isSimple = false;      // Only interpolates colour and alpha, with optional blending.

    bool operator==(const Shader&) const = default;
};

enum class RenderPath : std::uint8_t {
    Deferred,          // Opaque: a visibility pass runs first, then each pixel is shaded once.
    Forward,           // Each fragment is shaded and written in draw order.
    DepthStencilOnly,  // No colour writes.
};

struct DrawCommand {
    GeometryState geometry;
    Shader shader;
    RenderPath renderPath = RenderPath::Forward;
    std::span<const float> stippleStarts;
    std::uint32_t probeName = 0;
};

// Selects the shader and the render path of `draw`. If `probed`, selects the general forward path, which reports the
// primitive that wrote the pixel.
void selectShader(DrawCommand& draw, const FragmentStage& stage, bool probed);

inline AttributeSet getDrawAttributes(const DrawCommand& draw) {
    return getUsedAttributes(draw.geometry.vertices.lights->model, draw.shader.stage->textured);
}

struct ClearCommand {
    Rect area;
    ClearValues values;
    std::uint32_t colorMask = 0;
    std::uint32_t stencilMask = 0;

    bool operator==(const ClearCommand&) const = default;
};

struct ImageCommand {
    Rect area;
    PixelRectangle rectangle;
    const FragmentStage* stage = nullptr;
};

using TileCommand = std::variant<const DrawCommand*, const ClearCommand*, const ImageCommand*>;

}  // namespace burnish::gl
