#include <burnish/osmesa.h>
#include <burnish/probe.h>

#include <string_view>

OSMESAproc OSMesaGetProcAddress(const char* name) {
    struct EntryPoint {
        std::string_view name;
        OSMESAproc address;
    };
#define BURNISH_ENTRY_POINT(function) {#function, reinterpret_cast<OSMESAproc>(function)},
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): the compiler counts the list, which the build takes from the headers.
    static const EntryPoint entryPoints[] = {
#include "entry_points.inc"
    };
#undef BURNISH_ENTRY_POINT

    if (name == nullptr) return nullptr;
    const std::string_view requestedName = name;
    for (const EntryPoint& entryPoint : entryPoints) {
        if (entryPoint.name == requestedName) return entryPoint.address;
    }
    return nullptr;
}
