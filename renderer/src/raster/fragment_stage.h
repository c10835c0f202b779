// Derived fragment state: shading and per-fragment operations, resolved for the framebuffer format.
#pragma once

#include "frame/surface.h"
#include "state/state.h"

namespace burnish::gl {

struct FragmentStage {
    // state.texture must outlive the stage.
    FragmentStage(const State& state, const FrameFormat& format);

    bool matchesState(const State& state) const;

    // Returns whether a written pixel is independent of the destination colour.
    bool replacesColor() const { return !blends && !appliesLogicOp && writeMask == ~0U; }

    // Returns whether the depth test is GL_LESS or GL_LEQUAL and the stencil test is off, as in almost every draw.
    bool hasSimpleDepthTest() const {
        const Comparison comparison = operations.depth.comparison;
        return testsDepth && !testsStencil && (comparison == Comparison::Less || comparison == Comparison::LessOrEqual);
    }

    Shading shading;
    FragmentOperations operations;
    const Texture* texture;
    bool indexed;
    bool textured;
    bool testsAlpha;
    bool testsStencil;
    bool testsDepth;
    bool writesDepth;
    bool blends;
    bool appliesLogicOp;
    std::uint32_t writeMask;    // The writable bits of a packed colour.
    std::uint32_t missingBits;  // The bits that the surface does not store; they read as 1.
    std::uint32_t borderTexel = 0;
};

}  // namespace burnish::gl
