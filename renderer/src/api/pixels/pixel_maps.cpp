// glPixelMap and glGetPixelMap (sections 3.6.3 and 6.1.3 of the specification).
#include "api/context/entry.h"
#include "api/pixels/groups.h"
#include "frame/packed.h"

#include <algorithm>
#include <bit>

namespace burnish::gl {
namespace {

PixelMap toPixelMap(GLenum name) { return validateEnumRange<PixelMap>(name, GL_PIXEL_MAP_I_TO_I, GL_PIXEL_MAP_A_TO_A); }

bool hasIndexEntries(PixelMap map) { return map < PixelMap::IndexToRed; }

// The value of type T that represents a component of 1.0.
template <class T>
constexpr double fullScaleValue = std::is_floating_point_v<T> ? 1 : double(std::numeric_limits<T>::max());

template <class T>
void setPixelMap(GLenum name, GLsizei size, const T* values) {
    dispatchWithClientData([&](const Context&) {
        const PixelMap map = toPixelMap(name);
        require(size >= 1 && size <= maxPixelMapSize && values != nullptr, GL_INVALID_VALUE);
        require(map >= PixelMap::RedToRed || std::has_single_bit(unsigned(size)), GL_INVALID_VALUE);
        std::vector<double> entries(values, values + size);
        if (!hasIndexEntries(map)) {
            for (double& entry : entries) entry = clampToUnitRange(entry / fullScaleValue<T>);
        }
        return [map, entries = std::move(entries)](Context& gl) { gl.pixels.maps[map] = entries; };
    });
}

template <class T>
void getPixelMap(GLenum name, T* values) {
    executeImmediately([&](const Context& gl) {
        const PixelMap map = toPixelMap(name);
        require(values != nullptr, GL_INVALID_VALUE);
        std::ranges::transform(gl.pixels.maps[map], values, [&](double entry) {
            if constexpr (std::is_floating_point_v<T>) {
                return T(entry);
            } else {
                return T(hasIndexEntries(map) ? wrapIndexToUint32(std::round(entry))
                                              : toFixed(entry, fullScaleValue<T>));
            }
        });
    });
}

}  // namespace
}  // namespace burnish::gl

using namespace burnish::gl;

void glPixelMapfv(GLenum map, GLsizei mapsize, const GLfloat* values) { setPixelMap(map, mapsize, values); }
void glPixelMapuiv(GLenum map, GLsizei mapsize, const GLuint* values) { setPixelMap(map, mapsize, values); }
void glPixelMapusv(GLenum map, GLsizei mapsize, const GLushort* values) { setPixelMap(map, mapsize, values); }
void glGetPixelMapfv(GLenum map, GLfloat* values) { getPixelMap(map, values); }
void glGetPixelMapuiv(GLenum map, GLuint* values) { getPixelMap(map, values); }
void glGetPixelMapusv(GLenum map, GLushort* values) { getPixelMap(map, values); }
