#include "stress_scene.h"

#include "offscreen/drawing.h"
#include "support/rng.h"

namespace burnish::test {
namespace {

// Seeding allocates, and the scene is also drawn while allocations fail. Copying does not allocate.
const Rng seededRng(5);

void drawRandomTriangles(int count) {
    Rng rng = seededRng;
    glBegin(GL_TRIANGLES);
    for (int i = 0; i < count; ++i) {
        const std::array center{rng.pickFloat(-1, 1), rng.pickFloat(-1, 1), rng.pickFloat(-1, 1)};
        for (int vertex = 0; vertex < 3; ++vertex) {
            const std::array offset{rng.pickFloat(-.1F, .1F), rng.pickFloat(-.1F, .1F), 1.F};
            glNormal3fv(offset.data());
            glTexCoord2fv(center.data());
            glVertex3f(center[0] + offset[0], center[1] + offset[1], center[2]);
        }
    }
    glEnd();
}

}  // namespace

void defineStressScene(int triangleCount) {
    constexpr std::array<GLfloat, 4> texels{.2F, 1, .8F, .5F};
    glBindTexture(GL_TEXTURE_2D, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE, 2, 2, 0, GL_LUMINANCE, GL_FLOAT, texels.data());
    glNewList(1, GL_COMPILE);
    drawRandomTriangles(triangleCount);
    glEndList();
}

void drawStressScene() {
    glDisable(GL_BLEND);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (const GLenum capability : {GL_LIGHTING, GL_LIGHT0, GL_DEPTH_TEST, GL_TEXTURE_2D}) glEnable(capability);
    glBindTexture(GL_TEXTURE_2D, 1);
    glCallList(1);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    glDisable(GL_DEPTH_TEST);
    drawRandomTriangles(50);
    glFinish();
}

}  // namespace burnish::test
