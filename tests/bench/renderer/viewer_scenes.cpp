#include "scene_setup.h"

#include <cmath>

namespace burnish::bench {
namespace {

template <int Columns, int Rows>
FrameFunction prepareSphereScene(SubmitMode submitMode) {
    enableLights(3);
    setMaterial(GL_FRONT_AND_BACK, {.7F, .15F, .1F, 1}, .8F, 64);
    gl.Enable(GL_CULL_FACE);
    return makeOrbitFrame(makeDrawFunction(makeSphere(Columns, Rows), submitMode));
}

FrameFunction prepareEightLightScene(SubmitMode submitMode) {
    enableTwoSidedLighting(8);
    gl.LightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, GL_TRUE);
    gl.ColorMaterial(GL_FRONT, GL_AMBIENT_AND_DIFFUSE);
    gl.Enable(GL_COLOR_MATERIAL);
    gl.EnableClientState(GL_COLOR_ARRAY);
    return makeOrbitFrame(makeDrawFunction(makeKnot(1250, 100), submitMode));
}

FrameFunction prepareTexturedScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    createTexture(2048, GL_LINEAR_MIPMAP_LINEAR);
    return makeOrbitFrame([drawGround = makeDrawFunction(makeGroundPlane(), submitMode),
                           draw = makeDrawFunction(makeKnot(700, 50), submitMode)] {
        drawGround();
        draw();
    });
}

FrameFunction prepareGlassScene(SubmitMode submitMode) {
    enableTranslucency();
    gl.Enable(GL_NORMALIZE);
    gl.Enable(GL_CULL_FACE);
    return makeOrbitFrame([draw = makeDrawFunction(makeSphere(64, 32), submitMode)] {
        gl.DepthMask(GL_FALSE);
        for (int shell = -4; shell <= 4; ++shell) {
            if (shell == 0) continue;
            const float radius = .7F + .12F * std::abs(float(shell));
            gl.CullFace(shell < 0 ? GL_FRONT : GL_BACK);
            gl.PushMatrix();
            gl.Scalef(1.4F * radius, radius, radius);
            draw();
            gl.PopMatrix();
        }
        gl.DepthMask(GL_TRUE);
    });
}

// An assembly: 4,000 draws of 96 triangles, each with its own matrix and material.
FrameFunction prepareAssemblyScene(SubmitMode submitMode) {
    enableLights(3);
    gl.Enable(GL_NORMALIZE);
    return makeOrbitFrame([draw = makeDrawFunction(makeSphere(8, 6), submitMode)] {
        for (int i = 0; i < 4000; ++i) {
            const std::array cell{i % 25, i / 25 % 16, i / 400};
            const auto [x, y, z] = Vec3{float(cell[0]), float(cell[1]), float(cell[2])};
            setMaterial(GL_FRONT_AND_BACK, {.2F + x / 32, .2F + y / 20, .2F + z / 13, 1}, .5F, 20);
            gl.PushMatrix();
            gl.Translatef(.14F * (x - 12), .13F * (y - 7.5F), .14F * (z - 6));
            gl.Scalef(.055F, .055F, .055F);
            draw();
            gl.PopMatrix();
        }
    });
}

// glMaterial between glBegin and glEnd, once per triangle.
FrameFunction prepareImmediateScene(SubmitMode) {
    enableTwoSidedLighting();
    return makeOrbitFrame([mesh = makeKnot(400, 25)] {
        gl.Begin(GL_TRIANGLES);
        for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
            const Vertex& v = mesh.vertices[mesh.indices[i]];
            if (i % 3 == 0) {
                gl.Materialfv(GL_FRONT, GL_DIFFUSE, Vec4{v.color[0] / 255.F, v.color[1] / 255.F, .3F, 1}.data());
            }
            gl.Normal3fv(v.normal.data());
            gl.Vertex3fv(v.position.data());
        }
        gl.End();
    });
}

FrameFunction prepareWireframeScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    gl.PolygonOffset(1, 1);
    gl.Enable(GL_POLYGON_OFFSET_FILL);
    gl.Color3f(.1F, .1F, .1F);
    return makeOrbitFrame([draw = makeDrawFunction(makeKnot(400, 25), submitMode)] {
        gl.Enable(GL_LIGHTING);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        draw();
        gl.Disable(GL_LIGHTING);
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        draw();
    });
}

// The camera is inside the model: large triangles, near-plane clipping, most geometry off screen.
FrameFunction prepareCloseUpScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    gl.Enable(GL_NORMALIZE);
    return [drawEnclosure = makeDrawFunction(makeSphere(16, 8), submitMode),
            draw = makeDrawFunction(makeKnot(1250, 100), submitMode)](int frame) {
        beginFrame(frame, .9F);
        gl.PushMatrix();
        gl.Scalef(6, 6, 6);
        drawEnclosure();
        gl.PopMatrix();
        draw();
    };
}

template <int Columns, int Rows>
FrameFunction prepareEditScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    return [draw = makeDrawFunction(makeKnot(Columns, Rows), submitMode)](int frame) {
        const float t = .5F + .5F * std::sin(.9F * float(frame));
        setMaterial(GL_FRONT, {.75F, .2F + .5F * t, .2F, 1}, .7F, 10 + 100 * t);
        setMaterial(GL_BACK, {.15F, .35F, .3F + .6F * t, 1}, .3F, 12);
        gl.LoadIdentity();
        gl.Lightfv(GL_LIGHT0, GL_POSITION, Vec4{4 * t - 2, 2, 2, 0}.data());
        beginFrame(0);
        draw();
    };
}

}  // namespace

std::vector<Scene> makeViewerScenes() {
    return {
        {"thumbnail", prepareSphereScene<48, 24>, 128, 128},
        {"ball-16k", prepareSphereScene<128, 64>},
        {"model-70k", prepareModelScene<700, 50>},
        {"model-70k-4k", prepareModelScene<700, 50>, 3840, 2160},
        {"model-1m", prepareModelScene<2500, 200>},
        {"lights-8", prepareEightLightScene},
        {"textured", prepareTexturedScene},
        {"glass", prepareGlassScene},
        {"parts-4000", prepareAssemblyScene},
        {"immediate", prepareImmediateScene},
        {"wireframe", prepareWireframeScene},
        {"close-up", prepareCloseUpScene},
    };
}

std::vector<Scene> makeEditScenes() {
    return {{"edit-1m", prepareEditScene<2500, 200>}, {"edit-5m", prepareEditScene<6250, 400>}};
}

}  // namespace burnish::bench
