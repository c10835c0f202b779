// The rendering pipeline of one context. Commands are queued, and executed in parallel when their result is needed. No
// method retains a pointer into its arguments. Any method may throw std::bad_alloc, after which the pipeline remains
// usable.
#pragma once

#include "frame/surface.h"
#include "raster/requests.h"

#include <burnish/probe.h>

namespace burnish::gl {

class Pipeline {
public:
    explicit Pipeline(FrameFormat format);
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline();  // Discards queued commands, because the caller may have freed the surface.

    // Flushes the queued commands to the old surface. Depth and stencil are preserved if the size is unchanged.
    void setSurface(const Surface& surface);

    void clear(const State& state, const ClearValues& values);
    void draw(const State& state, const VertexInput& input);
    void draw(const State& state, const std::shared_ptr<const StoredMesh>& stored);
    void draw(const State& state, const PixelRectangle& rectangle);
    void finish();

    // Flushes, then writes the packed values of `area` to `values`, bottom row first. `area` must lie within the
    // surface.
    void readPixels(Buffer buffer, const Rect& area, std::span<std::uint32_t> values);

    void beginProbe(int x, int y);
    void setProbeName(std::uint32_t name);
    std::optional<BurnishProbe> endProbe();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace burnish::gl
