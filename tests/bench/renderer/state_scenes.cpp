#include "scene_setup.h"

namespace burnish::bench {
namespace {

FrameFunction prepareFogScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    gl.Enable(GL_FOG);
    gl.Fogi(GL_FOG_MODE, GL_EXP2);
    gl.Fogf(GL_FOG_DENSITY, .22F);
    gl.Fogfv(GL_FOG_COLOR, Vec4{.6F, .65F, .7F, 1}.data());
    return makeOrbitFrame([drawGround = makeDrawFunction(makeGroundPlane(), submitMode),
                           draw = makeDrawFunction(makeKnot(700, 50), submitMode)] {
        drawGround();
        draw();
    });
}

FrameFunction prepareClipPlaneScene(SubmitMode submitMode) {
    using Plane = std::array<double, 4>;
    enableTwoSidedLighting();
    return makeOrbitFrame([draw = makeDrawFunction(makeKnot(1250, 100), submitMode)] {
        GLenum name = GL_CLIP_PLANE0;
        for (const Plane& plane : {Plane{0, 0, -1, .3}, Plane{1, .3, 0, 1.2}, Plane{-.2, -1, 0, .8}}) {
            gl.ClipPlane(name, plane.data());
            gl.Enable(name++);
        }
        draw();
    });
}

// Stencil shadow volume: a sphere's faces increment and decrement the stencil buffer, and the model is darkened inside
// the sphere.
FrameFunction prepareStencilScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    gl.BlendFunc(GL_ZERO, GL_SRC_COLOR);
    gl.Color3f(.4F, .4F, .5F);
    return makeOrbitFrame([drawVolume = makeDrawFunction(makeSphere(64, 32), submitMode),
                           draw = makeDrawFunction(makeKnot(700, 50), submitMode)] {
        gl.Clear(GL_STENCIL_BUFFER_BIT);
        draw();

        gl.Disable(GL_LIGHTING);
        for (const GLenum state : {GL_STENCIL_TEST, GL_CULL_FACE}) gl.Enable(state);
        gl.DepthMask(GL_FALSE);
        gl.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        gl.StencilFunc(GL_ALWAYS, 0, 255);
        for (const GLenum culled : {GL_BACK, GL_FRONT}) {
            gl.CullFace(culled);
            gl.StencilOp(GL_KEEP, GL_KEEP, culled == GL_BACK ? GL_INCR : GL_DECR);
            drawVolume();
        }

        gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        gl.StencilFunc(GL_NOTEQUAL, 0, 255);
        gl.StencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        gl.CullFace(GL_BACK);
        gl.Enable(GL_BLEND);
        drawVolume();

        for (const GLenum state : {GL_STENCIL_TEST, GL_CULL_FACE, GL_BLEND}) gl.Disable(state);
        gl.DepthMask(GL_TRUE);
        gl.Enable(GL_LIGHTING);
    });
}

FrameFunction prepareAlphaTestScene(SubmitMode submitMode) {
    createTexture(512, GL_LINEAR_MIPMAP_LINEAR);
    gl.Enable(GL_ALPHA_TEST);
    gl.AlphaFunc(GL_GREATER, .5F);
    return prepareModelScene<1250, 100>(submitMode);
}

FrameFunction prepareSphereMapScene(SubmitMode submitMode) {
    createTexture(256, GL_LINEAR);
    for (const GLenum coordinate : {GL_S, GL_T}) gl.TexGeni(coordinate, GL_TEXTURE_GEN_MODE, GL_SPHERE_MAP);
    for (const GLenum state : {GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T}) gl.Enable(state);
    return prepareModelScene<700, 50>(submitMode);
}

template <GLenum ShadeModel>
FrameFunction prepareShadeModelScene(SubmitMode submitMode) {
    gl.ShadeModel(ShadeModel);
    return prepareModelScene<700, 50>(submitMode);
}

FrameFunction prepareColorIndexScene(SubmitMode submitMode) {
    gl.Materialfv(GL_FRONT, GL_COLOR_INDEXES, Vec3{16, 96, 127}.data());
    gl.Materialfv(GL_BACK, GL_COLOR_INDEXES, Vec3{128, 224, 255}.data());
    return prepareModelScene<700, 50>(submitMode);
}

FrameFunction prepareDenseBlendScene(SubmitMode submitMode) {
    enableTranslucency();
    return makeOrbitFrame([draw = makeDrawFunction(makeKnot(1250, 100), submitMode)] {
        gl.DepthMask(GL_FALSE);
        draw();
        gl.DepthMask(GL_TRUE);
    });
}

// 600 spheres, each with its own texture.
FrameFunction prepareManyTexturesScene(SubmitMode submitMode) {
    enableLights(3);
    gl.Enable(GL_NORMALIZE);
    std::vector<GLuint> names(600);
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = createTexture(32 << (i % 3), GL_LINEAR_MIPMAP_LINEAR);
    return makeOrbitFrame([names, draw = makeDrawFunction(makeSphere(12, 8), submitMode)] {
        auto name = names.begin();
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 30; ++column) {
                gl.BindTexture(GL_TEXTURE_2D, *name++);
                gl.PushMatrix();
                gl.Translatef(.14F * (float(column) - 14.5F), .13F * (float(row) - 9.5F), 0);
                gl.Scalef(.08F, .08F, .08F);
                draw();
                gl.PopMatrix();
            }
        }
    });
}

}  // namespace

std::vector<Scene> makeStateScenes() {
    return {
        {"fog", prepareFogScene},
        {"clip-planes", prepareClipPlaneScene},
        {"stencil", prepareStencilScene},
        {"alpha-test", prepareAlphaTestScene},
        {"texgen", prepareSphereMapScene},
        {"flat", prepareShadeModelScene<GL_FLAT>},
        {.name = "per-pixel", .prepare = prepareShadeModelScene<GL_PHONG_WIN>, .fallbackName = "model-70k"},
        {.name = "color-index",
         .prepare = prepareColorIndexScene,
         .fallbackName = "model-70k",
         .format = OSMESA_COLOR_INDEX},
        {"dense-blend", prepareDenseBlendScene},
        {"many-textures", prepareManyTexturesScene},
    };
}

}  // namespace burnish::bench
