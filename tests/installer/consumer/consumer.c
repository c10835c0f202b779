#include <burnish/gl.h>
#include <burnish/osmesa.h>

#include <stdio.h>

int main(void) {
    GLubyte pixel[4] = {0};
    OSMesaContext context = OSMesaCreateContext(OSMESA_RGBA, NULL);
    OSMesaMakeCurrent(context, pixel, GL_UNSIGNED_BYTE, 1, 1);
    glClearColor(1, 0.2F, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glFinish();
    printf("%d %d %d", pixel[0], pixel[1], pixel[2]);
    OSMesaDestroyContext(context);
    return 0;
}
