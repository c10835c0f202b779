#include "scene_setup.h"

#include <algorithm>
#include <cmath>

namespace burnish::bench {
namespace {

void drawArrays(const Mesh& mesh) {
    const Vertex& first = mesh.vertices.front();
    gl.VertexPointer(3, GL_FLOAT, sizeof(Vertex), &first.position);
    gl.NormalPointer(GL_FLOAT, sizeof(Vertex), &first.normal);
    gl.TexCoordPointer(2, GL_FLOAT, sizeof(Vertex), &first.uv);
    gl.ColorPointer(4, GL_UNSIGNED_BYTE, sizeof(Vertex), &first.color);
    if (mesh.indices.empty()) {
        gl.DrawArrays(mesh.mode, 0, GLsizei(mesh.vertices.size()));
    } else {
        gl.DrawElements(mesh.mode, GLsizei(mesh.indices.size()), GL_UNSIGNED_INT, mesh.indices.data());
    }
}

}  // namespace

void setCommonState(const Scene& scene) {
    const double top = .04;
    const double right = top * scene.width / scene.height;
    gl.Viewport(0, 0, scene.width, scene.height);
    gl.MatrixMode(GL_PROJECTION);
    gl.Frustum(-right, right, -top, top, .1, 30);
    gl.MatrixMode(GL_MODELVIEW);
    gl.ClearColor(.12F, .13F, .15F, 1);
    gl.Disable(GL_DITHER);
    gl.Enable(GL_DEPTH_TEST);
    gl.EnableClientState(GL_VERTEX_ARRAY);
    gl.EnableClientState(GL_NORMAL_ARRAY);
}

DrawFunction makeDrawFunction(DrawFunction draw, SubmitMode submitMode) {
    if (submitMode == SubmitMode::Arrays) return draw;
    const GLuint list = gl.GenLists(1);
    gl.NewList(list, GL_COMPILE);
    draw();
    gl.EndList();
    return [list] { gl.CallList(list); };
}

DrawFunction makeDrawFunction(Mesh mesh, SubmitMode submitMode) {
    return makeDrawFunction([ownedMesh = std::move(mesh)] { drawArrays(ownedMesh); }, submitMode);
}

void setMaterial(GLenum face, Vec4 diffuse, float specular, float shininess) {
    gl.Materialfv(face, GL_AMBIENT_AND_DIFFUSE, diffuse.data());
    gl.Materialfv(face, GL_SPECULAR, Vec4{specular, specular, specular, 1}.data());
    gl.Materialf(face, GL_SHININESS, shininess);
}

void enableLights(int count) {
    gl.Enable(GL_LIGHTING);
    for (int i = 0; i < count; ++i) {
        const GLenum light = GL_LIGHT0 + i;
        const float a = .6F + 2.3F * float(i);
        const Vec3 position{3 * std::sin(a), 2.5F * std::cos(1.7F * a), 2};
        const float intensity = i == 0 ? .8F : .35F;
        const Vec4 color{intensity, intensity * (.9F + .1F * std::sin(a)), intensity * (.85F + .15F * std::cos(a)), 1};
        gl.Enable(light);
        gl.Lightfv(light, GL_DIFFUSE, color.data());
        gl.Lightfv(light, GL_SPECULAR, color.data());
        gl.Lightfv(light, GL_POSITION,
                   Vec4{position[0], position[1], i < 3 ? position[2] : -1.F, i < 3 ? 0.F : 1.F}.data());
        if (i >= 3) gl.Lightf(light, GL_QUADRATIC_ATTENUATION, .03F);
        if (i >= 3 && i % 2 == 0) {
            gl.Lightfv(light, GL_SPOT_DIRECTION, Vec3{-position[0], -position[1], -2.4F}.data());
            gl.Lightf(light, GL_SPOT_CUTOFF, 30);
            gl.Lightf(light, GL_SPOT_EXPONENT, 8);
        }
    }
}

void enableTwoSidedLighting(int lightCount) {
    enableLights(lightCount);
    gl.LightModeli(GL_LIGHT_MODEL_TWO_SIDE, GL_TRUE);
    setMaterial(GL_FRONT, {.75F, .55F, .2F, 1}, .7F, 51);
    setMaterial(GL_BACK, {.15F, .35F, .8F, 1}, .3F, 12);
}

void enableTranslucency() {
    enableTwoSidedLighting();
    setMaterial(GL_FRONT, {.3F, .7F, .8F, .25F}, .9F, 90);
    setMaterial(GL_BACK, {.8F, .4F, .2F, .25F}, .2F, 10);
    gl.Enable(GL_BLEND);
    gl.BlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
}

GLuint createTexture(int size, GLint minFilter) {
    GLuint name = 0;
    gl.GenTextures(1, &name);
    gl.BindTexture(GL_TEXTURE_2D, name);
    for (int level = 0; size >= 1; ++level, size /= 2) {
        std::vector<GLubyte> texels;
        const float contrast = std::min(1.F, float(size) / 256);
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                const float s = tau * (float(x) + .5F) / float(size);
                const float t = tau * (float(y) + .5F) / float(size);
                const float pattern = contrast * std::sin(12 * s) * std::sin(12 * t);
                texels.insert(texels.end(), {GLubyte(180 + 70 * pattern), GLubyte(170 + 60 * std::sin(2 * s)),
                                             GLubyte(170 - 70 * pattern), GLubyte(150 + 100 * std::sin(3 * t))});
            }
        }
        gl.TexImage2D(GL_TEXTURE_2D, level, GL_RGBA, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    }
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minFilter);
    gl.Enable(GL_TEXTURE_2D);
    gl.EnableClientState(GL_TEXTURE_COORD_ARRAY);
    return name;
}

void beginFrame(int frame, float distance) {
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.LoadIdentity();
    gl.Translatef(0, 0, -distance);
    gl.Rotatef(15, 1, 0, 0);
    gl.Rotatef(25 * std::sin(.7F * float(frame)) + 10, 0, 1, 0);
}

FrameFunction makeOrbitFrame(DrawFunction draw) {
    return [drawScene = std::move(draw)](int frame) {
        beginFrame(frame);
        drawScene();
    };
}

}  // namespace burnish::bench
