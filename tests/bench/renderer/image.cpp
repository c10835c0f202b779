#include "image.h"

#include "library.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <vector>

namespace burnish::bench {
namespace {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<unsigned char> rgb;

    explicit Image(const std::string& path) {
        std::ifstream file(path, std::ios::binary);
        std::string magic;
        int maxValue = 0;
        (file >> magic >> width >> height >> maxValue).ignore();
        rgb.assign(std::istreambuf_iterator<char>(file), {});
    }

    int getChannel(int x, int y, int channel) const {
        return rgb[(std::size_t(std::clamp(y, 0, height - 1)) * width + std::clamp(x, 0, width - 1)) * 3 + channel];
    }

    bool isInNeighborhoodRange(const Image& other, int x, int y) const {
        constexpr int tolerance = 8;
        for (int channel = 0; channel < 3; ++channel) {
            const int otherValue = other.getChannel(x, y, channel);
            if (otherValue == getChannel(x, y, channel)) continue;
            int low = 255;
            int high = 0;
            for (int i = 0; i < 9; ++i) {
                const int value = getChannel(x + i % 3 - 1, y + i / 3 - 1, channel);
                low = std::min(low, value);
                high = std::max(high, value);
            }
            if (otherValue < low - tolerance || otherValue > high + tolerance) return false;
        }
        return true;
    }
};

}  // namespace

void saveImage(const std::string& path, int width, int height, bool indexed) {
    std::ofstream file(path, std::ios::binary);
    file << (indexed ? "P5\n" : "P6\n") << width << ' ' << height << "\n255\n";
    const std::streamsize rowBytes = width * (indexed ? 1 : 3);
    std::vector<char> bytes(rowBytes * height);
    gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
    gl.ReadPixels(0, 0, width, height, indexed ? GL_COLOR_INDEX : GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
    for (int y = height; y-- > 0;) file.write(&bytes[y * rowBytes], rowBytes);
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

double computeDifferencePercent(const std::string& pathA, const std::string& pathB) {
    const Image a(pathA);
    const Image b(pathB);
    if (a.rgb.empty() || a.rgb.size() != std::size_t(a.width) * a.height * 3 || a.rgb.size() != b.rgb.size()) {
        throw std::runtime_error(pathA + " and " + pathB + " are not RGB images of the same size");
    }
    int differingCount = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x)
            differingCount += !a.isInNeighborhoodRange(b, x, y) || !b.isInNeighborhoodRange(a, x, y);
    }
    return 100.0 * differingCount / a.width / a.height;
}

}  // namespace burnish::bench
