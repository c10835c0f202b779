#include "library.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include <array>
#include <functional>
#include <stdexcept>
#include <vector>

namespace burnish::bench {
namespace {

using Resolver = std::function<void*(const char*)>;

void* resolveSymbol(void* library, const char* name) {
    void* address = dlsym(library, name);
    if (address == nullptr) throw std::runtime_error(std::string("the library does not export ") + name);
    return address;
}

#define IMPORTED(name) reinterpret_cast<decltype(&(name))>(resolveSymbol(library, #name))

Resolver openOsMesa(void* library, int width, int height, GLenum format) {
    static std::vector<GLuint> pixels(std::size_t(width) * height);
    OSMesaContext context = IMPORTED(OSMesaCreateContextExt)(format, 24, 8, 0, nullptr);
    if (!IMPORTED(OSMesaMakeCurrent)(context, pixels.data(), GL_UNSIGNED_BYTE, width, height)) {
        throw std::runtime_error("cannot create an OSMesa context");
    }
    return [library](const char* name) { return resolveSymbol(library, name); };
}

// Mesa removed OSMesa in 25.1. With a pbuffer, llvmpipe also avoids the copy into the caller's memory.
Resolver openEgl(void* library, int width, int height) {
    EGLDisplay display = IMPORTED(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    IMPORTED(eglInitialize)(display, nullptr, nullptr);
    IMPORTED(eglBindAPI)(EGL_OPENGL_API);
    // clang-format off
    const std::array configAttributes{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                      EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24,
                                      EGL_STENCIL_SIZE, 8, EGL_NONE};
    // clang-format on
    const std::array pbufferAttributes{EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    EGLConfig config = nullptr;
    EGLint configCount = 0;
    IMPORTED(eglChooseConfig)(display, configAttributes.data(), &config, 1, &configCount);
    EGLSurface surface = IMPORTED(eglCreatePbufferSurface)(display, config, pbufferAttributes.data());
    EGLContext context = IMPORTED(eglCreateContext)(display, config, EGL_NO_CONTEXT, nullptr);
    if (configCount == 0 || !IMPORTED(eglMakeCurrent)(display, surface, surface, context)) {
        throw std::runtime_error("cannot create an EGL context");
    }
    return [getProcAddress = IMPORTED(eglGetProcAddress)](const char* name) {
        return reinterpret_cast<void*>(getProcAddress(name));
    };
}

}  // namespace

void openLibrary(const std::string& path, int width, int height, GLenum format) {
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) throw std::runtime_error(dlerror());
    const bool hasOsMesa = dlsym(library, "OSMesaMakeCurrent") != nullptr;
    const Resolver resolve = hasOsMesa ? openOsMesa(library, width, height, format) : openEgl(library, width, height);
#define BURNISH_BENCH_RESOLVE(name) gl.name = reinterpret_cast<decltype(gl.name)>(resolve("gl" #name));
    BURNISH_BENCH_CALLS(BURNISH_BENCH_RESOLVE)
}

}  // namespace burnish::bench
