#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <glm/mat3x3.hpp>

#include <memory>

namespace burnish {

struct TextureImage {
    QImage pixels;             // Format_RGBA8888, top row first, of any size.
    bool translucent = false;  // Some pixel's alpha is below 1.
    QByteArray embedded;       // The encoded image, if it was embedded in another file.
    bool truncated = false;    // The file ended early, and the decoder filled in the remaining pixels.
};

enum class Wrap { Repeat, Clamp, Mirror };

// An image that multiplies the lit colour.
struct Texture {
    QString path;                               // Absolute if the file was found, and otherwise the model's reference.
    std::shared_ptr<const TextureImage> image;  // Null if the texture is missing.
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    glm::mat3 transform{1};  // Applied to (u, v, 1).
    // If `path` is a substitute for a file that was not found, the absolute path of that file. A document stores it.
    QString originalPath;

    bool isLoaded() const { return image != nullptr; }

    bool operator==(const Texture&) const = default;
};

}  // namespace burnish
