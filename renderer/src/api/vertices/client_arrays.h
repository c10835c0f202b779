// Vertex array state (section 2.8 of the specification).
#pragma once

#include "geometry/vertex_input.h"

namespace burnish::gl {

struct ClientArray {
    bool enabled = false;
    int size = 4;
    ComponentType type = ComponentType::Float;
    int stride = 0;  // In bytes; zero if tightly packed.
    const void* pointer = nullptr;
};

struct ClientArrays {
    ClientArray vertex;
    ClientArray normal{.size = 3};
    ClientArray color;
    ClientArray index{.size = 1};
    ClientArray texCoord;
    ClientArray edgeFlag{.size = 1, .type = ComponentType::UnsignedByte};
};

}  // namespace burnish::gl
