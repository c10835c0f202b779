// The GL library under test, loaded at run time so that one executable can benchmark any implementation.
#pragma once

#include <burnish/extensions.h>
#include <burnish/osmesa.h>

#include <string>

// clang-format off
#define BURNISH_BENCH_CALLS(X)                                                                                        \
    X(AlphaFunc) X(Begin) X(BindTexture) X(BlendFunc) X(CallList) X(Clear) X(ClearColor) X(ClipPlane) X(Color3f)      \
    X(Color4ubv) X(ColorMask) X(ColorMaterial) X(ColorPointer) X(CullFace) X(DepthMask) X(Disable) X(DrawArrays)      \
    X(DrawElements) X(Enable) X(EnableClientState) X(End) X(EndList) X(Finish) X(Fogf) X(Fogfv) X(Fogi) X(Frustum)    \
    X(GenLists) X(GenTextures) X(GetError) X(LightModeli) X(Lightf) X(Lightfv) X(LineWidth) X(LoadIdentity)           \
    X(Materialf) X(Materialfv) X(MatrixMode) X(NewList) X(Normal3fv) X(NormalPointer) X(PixelStorei) X(PointSize)     \
    X(PolygonMode) X(PolygonOffset) X(PopMatrix) X(PushMatrix) X(ReadPixels) X(Rotatef) X(Scalef) X(ShadeModel)       \
    X(StencilFunc) X(StencilOp) X(TexCoordPointer) X(TexGeni) X(TexImage2D) X(TexParameteri) X(Translatef)            \
    X(Vertex3fv) X(VertexPointer) X(Viewport)
// clang-format on

namespace burnish::bench {

struct GlFunctions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name.
#define BURNISH_BENCH_POINTER(name) decltype(&gl##name) name = nullptr;
    BURNISH_BENCH_CALLS(BURNISH_BENCH_POINTER)
#undef BURNISH_BENCH_POINTER
};

inline GlFunctions gl;

// Loads the OSMesa or EGL library at `path`, resolves the pointers in `gl`, and makes a context current until the
// program exits.
void openLibrary(const std::string& path, int width, int height, GLenum format);

}  // namespace burnish::bench
