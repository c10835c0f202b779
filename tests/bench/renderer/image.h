// Saves frames as PPM files and compares them.
#pragma once

#include <string>

namespace burnish::bench {

// Writes the current context's colour buffer to `path`. Colour indexes are written as grey levels.
void saveImage(const std::string& path, int width, int height, bool indexed);

// Returns the percentage of pixels that differ. A pixel differs if it is more than 8/255 outside the range of the other
// image's 3 x 3 neighbourhood, because GL allows points and lines to be rasterised one pixel apart.
double computeDifferencePercent(const std::string& pathA, const std::string& pathB);

}  // namespace burnish::bench
