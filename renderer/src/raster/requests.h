// The arguments of the pipeline's clear, pixel rectangle and read operations.
#pragma once

#include "geometry/capture.h"

#include <glm/vec2.hpp>

#include <optional>

namespace burnish::gl {

// The scissor test and the write masks apply. Values are packed as defined in frame/packed.h.
struct ClearValues {
    std::optional<std::uint32_t> color;
    std::optional<std::uint32_t> depth;
    std::optional<std::uint32_t> stencil;

    bool operator==(const ClearValues&) const = default;
};

enum class PixelContent : std::uint8_t {
    Color,    // Packed colours, or indices in colour-index mode.
    Depth,    // Packed depths.
    Stencil,  // Only the scissor test and the stencil write mask apply.
    Bitmap,   // Each non-zero value produces a fragment.
};

// Rasterized as in section 3.6.4. Fragment data that `pixels` does not supply comes from `rasterPosition`.
struct PixelRectangle {
    PixelContent content = PixelContent::Color;
    int width = 0;
    int height = 0;
    std::span<const std::uint32_t> pixels;  // Bottom row first.
    glm::ivec2 origin{0};                   // The window coordinates of the first pixel.
    WindowVertex rasterPosition;
};

enum class Buffer : std::uint8_t { Color, Depth, Stencil };

}  // namespace burnish::gl
