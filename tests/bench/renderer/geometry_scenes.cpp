#include "scene_setup.h"

#include <cmath>

namespace burnish::bench {
namespace {

// A point cloud of 500,000 coloured points.
template <int Size>
FrameFunction preparePointScene(SubmitMode submitMode) {
    gl.EnableClientState(GL_COLOR_ARRAY);
    gl.PointSize(Size);
    return makeOrbitFrame(makeDrawFunction(Mesh{makeKnot(2500, 200).vertices, {}, GL_POINTS}, submitMode));
}

template <int Width>
FrameFunction prepareLineScene(SubmitMode submitMode) {
    enableLights(3);
    gl.LineWidth(Width);
    return makeOrbitFrame(makeDrawFunction(extractGridLines(makeKnot(700, 50)), submitMode));
}

// A tilted cylinder as CAD programs tessellate it: 8,000 sliver triangles, each as long as the cylinder.
FrameFunction prepareSliverScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    const Mesh cylinder = tessellateSurface(
        4000, 1, [](float u, float v) { return Vec3{.7F * std::sin(tau * u), 3 * v - 1.5F, .7F * std::cos(tau * u)}; });
    return makeOrbitFrame([draw = makeDrawFunction(cylinder, submitMode)] {
        gl.Rotatef(55, 0, 0, 1);
        draw();
    });
}

FrameFunction prepareShuffledScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    return makeOrbitFrame(makeDrawFunction(shuffleMesh(makeKnot(1250, 200)), submitMode));
}

// 35,000 quads, each between its own glBegin and glEnd.
FrameFunction prepareQuadScene(SubmitMode submitMode) {
    enableTwoSidedLighting();
    gl.Enable(GL_COLOR_MATERIAL);
    const auto drawQuads = [mesh = makeKnot(700, 50)] {
        for (auto quad = mesh.indices.begin(); quad != mesh.indices.end(); quad += 6) {
            gl.Color4ubv(mesh.vertices[*quad].color.data());
            gl.Begin(GL_QUADS);
            for (const int indexOffset : {0, 1, 5, 2}) {
                gl.Normal3fv(mesh.vertices[quad[indexOffset]].normal.data());
                gl.Vertex3fv(mesh.vertices[quad[indexOffset]].position.data());
            }
            gl.End();
        }
    };
    return makeOrbitFrame(makeDrawFunction(drawQuads, submitMode));
}

}  // namespace

std::vector<Scene> makeGeometryScenes() {
    return {
        {"points", preparePointScene<1>},
        {"points-wide", preparePointScene<3>},
        {"lines", prepareLineScene<1>},
        {"lines-wide", prepareLineScene<3>},
        {"slivers", prepareSliverScene},
        {"unordered", prepareShuffledScene},
        {"quads", prepareQuadScene},
        {"size-1367x769", prepareModelScene<700, 50>, 1367, 769},
        {"size-333x1999", prepareModelScene<700, 50>, 333, 1999},
    };
}

}  // namespace burnish::bench
