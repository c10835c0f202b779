/* Linked with an exported file: draw_on_mesa SIDE GEOMETRY PIXELS FUNCTION...
   For each function, it prints the material that Mesa then has, as JSON, and draws the triangles with it.
   GEOMETRY is floats: the projection, view and model matrices, and then a normal and a position for each corner. */
#include <GL/osmesa.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

void set_lights(void);

static void printSide(GLenum face) {
    GLfloat v[4];
    const char* keys[] = {"ambient", "diffuse", "specular", "emission"};
    const GLenum names[] = {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION};
    for (int i = 0; i < 4; ++i) {
        glGetMaterialfv(face, names[i], v);
        printf("\"%s\": [%.9g, %.9g, %.9g, %.9g], ", keys[i], v[0], v[1], v[2], v[3]);
    }
    glGetMaterialfv(face, GL_SHININESS, v);
    printf("\"shininess\": %.9g, ", v[0]);
    glGetMaterialfv(face, GL_COLOR_INDEXES, v);
    printf("\"colorIndexes\": [%.9g, %.9g, %.9g]", v[0], v[1], v[2]);
}

int main(int argc, char** argv) {
    static GLfloat numbers[1 << 18];
    const int side = atoi(argv[1]);
    const size_t count = fread(numbers, sizeof *numbers, sizeof numbers / sizeof *numbers, fopen(argv[2], "rb"));
    FILE* output = fopen(argv[3], "wb");
    GLubyte* pixels = malloc(4 * side * side);
    OSMesaMakeCurrent(OSMesaCreateContextExt(OSMESA_RGBA, 24, 0, 0, NULL), pixels, GL_UNSIGNED_BYTE, side, side);
    OSMesaPixelStore(OSMESA_Y_UP, 0);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_NORMALIZE);
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(numbers);
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(numbers + 16);
    set_lights();
    glMultMatrixf(numbers + 32);
    glInterleavedArrays(GL_N3F_V3F, 0, numbers + 48);

    printf("{\"materials\": [");
    for (int i = 4; i < argc; ++i) {
        void (*setMaterial)(void);
        *(void**)&setMaterial = dlsym(dlopen(NULL, RTLD_NOW), argv[i]);
        setMaterial();
        printf("%s{\"front\": {", i > 4 ? ", " : "");
        printSide(GL_FRONT);
        printf("}, \"back\": {");
        printSide(GL_BACK);
        printf("}}");
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, (GLsizei)(count - 48) / 6);
        glFinish();
        fwrite(pixels, 4, side * side, output);
    }
    printf("]}\n");
    return fclose(output) != 0 || glGetError() != GL_NO_ERROR;
}
