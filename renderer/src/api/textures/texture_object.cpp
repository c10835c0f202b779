#include "api/textures/texture_object.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace burnish::gl {
namespace {

// Returns the number of levels that `filter` requires, or zero if any is missing or inconsistent (section 3.8.5).
int countCompleteLevels(const TextureLevels& levels, TextureFilter filter) {
    const TextureLevel& base = levels[0];
    if (!base.image || base.image->width == 0 || base.image->height == 0) return 0;
    if (filter == TextureFilter::Nearest || filter == TextureFilter::Linear) return 1;

    const int count = std::bit_width(unsigned(std::max(base.image->width, base.image->height)));
    for (int i = 1; i < count; ++i) {
        const auto& [info, image] = levels[i];
        const bool isConsistent = image && image->width == std::max(base.image->width >> i, 1) &&
                                  image->height == std::max(base.image->height >> i, 1) &&
                                  info.border == base.info.border && info.internalFormat == base.info.internalFormat;
        if (!isConsistent) return 0;
    }
    return count;
}

auto toSamplingTuple(const Sampling& sampling) {
    const auto& [minification, magnification, wrapS, wrapT, borderColor] = sampling;
    return std::tuple(minification, magnification, wrapS, wrapT, borderColor);
}

}  // namespace

TextureParameters TextureObject::parameters() const {
    const std::scoped_lock lock(mutex_);
    return parameters_;
}

TextureLevel TextureObject::getLevel(int levelIndex) const {
    const std::scoped_lock lock(mutex_);
    return levels_[levelIndex];
}

std::shared_ptr<const Texture> TextureObject::getSnapshot() {
    const std::scoped_lock lock(mutex_);
    if (snapshot_) return snapshot_;
    const int count = countCompleteLevels(levels_, parameters_.sampling.minification);
    if (count == 0) return nullptr;

    Texture texture{dimensions_, levels_[0].info.format, parameters_.sampling};
    for (int i = 0; i < count; ++i) texture.levels.push_back(levels_[i].image);
    snapshot_ = std::make_shared<const Texture>(std::move(texture));
    return snapshot_;
}

void TextureObject::modifyParameters(const std::function<void(TextureParameters&)>& change) {
    const std::scoped_lock lock(mutex_);
    const Sampling previous = parameters_.sampling;
    change(parameters_);
    // Programs often set the same values in every frame, and the pipeline treats a new snapshot as a different texture.
    if (toSamplingTuple(parameters_.sampling) != toSamplingTuple(previous)) invalidateSnapshot();
}

void TextureObject::modifyLevel(int levelIndex, const std::function<void(TextureLevel&)>& change) {
    const std::scoped_lock lock(mutex_);
    invalidateSnapshot();
    change(levels_[levelIndex]);
}

void TextureObject::invalidateSnapshot() {
    snapshot_.reset();
    version_ = allocateVersion();
}

std::uint64_t TextureObject::allocateVersion() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace burnish::gl
