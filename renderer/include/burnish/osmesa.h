/* Off-screen contexts that render into client memory, with the signatures and constants of Mesa's OSMesa. */
#pragma once

#include <burnish/gl.h>

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): a C header, with OSMesa's names. */

#ifdef __cplusplus
extern "C" {
#endif

/* Colour buffer formats. A colour-index pixel is one byte. */
#define OSMESA_COLOR_INDEX GL_COLOR_INDEX
#define OSMESA_RGBA GL_RGBA
#define OSMESA_BGRA 0x1
#define OSMESA_ARGB 0x2
#define OSMESA_RGB GL_RGB
#define OSMESA_BGR 0x4
#define OSMESA_RGB_565 0x5

/* For OSMesaPixelStore and OSMesaGetIntegerv. */
#define OSMESA_ROW_LENGTH 0x10
#define OSMESA_Y_UP 0x11

/* For OSMesaGetIntegerv. */
#define OSMESA_WIDTH 0x20
#define OSMESA_HEIGHT 0x21
#define OSMESA_FORMAT 0x22
#define OSMESA_TYPE 0x23
#define OSMESA_MAX_WIDTH 0x24
#define OSMESA_MAX_HEIGHT 0x25

/* For OSMesaCreateContextAttribs, with OSMESA_FORMAT. */
#define OSMESA_DEPTH_BITS 0x30
#define OSMESA_STENCIL_BITS 0x31
#define OSMESA_ACCUM_BITS 0x32
#define OSMESA_PROFILE 0x33
#define OSMESA_CORE_PROFILE 0x34
#define OSMESA_COMPAT_PROFILE 0x35
#define OSMESA_CONTEXT_MAJOR_VERSION 0x36
#define OSMESA_CONTEXT_MINOR_VERSION 0x37

typedef struct osmesa_context* OSMesaContext;
typedef void (*OSMESAproc)(void);

BURNISH_GL_API OSMesaContext OSMesaCreateContext(GLenum format, OSMesaContext sharelist);
BURNISH_GL_API OSMesaContext OSMesaCreateContextExt(GLenum format, GLint depthBits, GLint stencilBits, GLint accumBits,
                                                    OSMesaContext sharelist);
BURNISH_GL_API OSMesaContext OSMesaCreateContextAttribs(const int* attribList, OSMesaContext sharelist);
BURNISH_GL_API void OSMesaDestroyContext(OSMesaContext context);

/* `buffer` contains the rendered image after glFinish or glFlush returns. */
BURNISH_GL_API GLboolean OSMesaMakeCurrent(OSMesaContext context, void* buffer, GLenum type, GLsizei width,
                                           GLsizei height);
BURNISH_GL_API OSMesaContext OSMesaGetCurrentContext(void);
BURNISH_GL_API void OSMesaPixelStore(GLint pname, GLint value);

BURNISH_GL_API void OSMesaGetIntegerv(GLint pname, GLint* value);
BURNISH_GL_API GLboolean OSMesaGetDepthBuffer(OSMesaContext context, GLint* width, GLint* height, GLint* bytesPerValue,
                                              void** buffer);
BURNISH_GL_API GLboolean OSMesaGetColorBuffer(OSMesaContext context, GLint* width, GLint* height, GLint* format,
                                              void** buffer);
BURNISH_GL_API OSMESAproc OSMesaGetProcAddress(const char* name);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */
