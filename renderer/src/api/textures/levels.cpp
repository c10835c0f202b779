#include "api/textures/levels.h"

#include "api/context/context.h"
#include "api/context/errors.h"
#include "base/huge_pages.h"

namespace burnish::gl {
namespace {

// Above this size, copying an image costs more than finishing the queued draws that reference it.
constexpr int maxCopiedTexelCount = 512 * 512;

int getVerticalBorder(LevelId levelId, const LevelInfo& info) { return levelId.dimensions == 1 ? 0 : info.border; }

std::shared_ptr<TextureImage> allocateTextureImage(LevelId levelId, const LevelInfo& info) {
    const bool hasColor = info.format != BaseFormat::Alpha;
    const bool hasAlpha = info.format != BaseFormat::Luminance && info.format != BaseFormat::Rgb;
    const std::uint32_t initialTexel = (hasColor ? 0 : 0x00FFFFFFU) | (hasAlpha ? 0 : 0xFF000000U);
    auto image = std::make_shared<TextureImage>(
        TextureImage{info.width - 2 * info.border, info.height - 2 * getVerticalBorder(levelId, info), info.border});
    const std::size_t count = std::size_t(info.width) * info.height;
    image->texels.reserve(count);
    adviseHugePages(image->texels.data(), count * sizeof initialTexel);
    image->texels.assign(count, initialTexel);
    return image;
}

// Returns null if the image has another owner. Copying the shared_ptr also orders this thread after the previous
// owner's reads.
std::shared_ptr<TextureImage> getImageIfUnshared(const TextureLevel& level) {
    return level.image.use_count() == 1 ? level.image : nullptr;
}

}  // namespace

void defineLevel(Context& gl, LevelId levelId, const LevelInfo& info, const TexelWriter& write) {
    releaseTexture(gl);
    gl.textures.getTarget(levelId.dimensions).bound->modifyLevel(levelId.level, [&](TextureLevel& level) {
        std::shared_ptr<TextureImage> image = level.info == info ? getImageIfUnshared(level) : nullptr;
        if (!image) image = allocateTextureImage(levelId, info);
        write(makeTexelView(info, image->texels.data()));
        level = {info, std::move(image)};
    });
}

void updateTexelRegion(Context& gl, LevelId levelId, const TexelRegion& region, const TexelWriter& write) {
    releaseTexture(gl);
    gl.textures.getTarget(levelId.dimensions).bound->modifyLevel(levelId.level, [&](TextureLevel& level) {
        const LevelInfo& info = level.info;
        require(level.image != nullptr, GL_INVALID_OPERATION);
        const Rect area = Rect::fromSize(region.x, region.y, region.width, region.height)
                              .translate(info.border, getVerticalBorder(levelId, info));
        require(area.left >= 0 && area.bottom >= 0 && area.right <= info.width && area.top <= info.height,
                GL_INVALID_VALUE);
        if (area.empty()) return;

        if (level.image.use_count() > 1 && info.width * info.height > maxCopiedTexelCount) gl.pipeline.finish();
        std::shared_ptr<TextureImage> image = getImageIfUnshared(level);
        if (!image) image = std::make_shared<TextureImage>(*level.image);
        write(makeTexelView(info, image->texels.data()).getSubImage(area));
        level.image = std::move(image);
    });
}

}  // namespace burnish::gl
