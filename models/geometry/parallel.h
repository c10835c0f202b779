#pragma once

#include <tbb/parallel_for.h>

namespace burnish {

// Calls body(i) for each i in [0, count), in parallel if `count` exceeds the grain size.
template <class Body>
void forEachIndex(std::size_t count, Body body) {
    constexpr std::size_t grainSize = 8192;
    const auto processRange = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t i = range.begin(); i != range.end(); ++i) body(i);
    };
    if (count <= grainSize) {
        processRange({0, count});
    } else {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, grainSize), processRange);
    }
}

}  // namespace burnish
