// Tiled rendering of antialiased images of any size.
#pragma once

#include "models/scene/scene.h"

#include <QImage>
#include <QRect>

namespace burnish {

class Renderer;

inline constexpr int maxImageSize = 16384;

struct ImageOptions {
    QSize size;
    qreal pixelRatio = 1;
    bool transparentBackground = false;
    // In pixels. Smaller tiles can be interrupted sooner; larger tiles need fewer passes over the model.
    int maxTileSize = 1364;
};

// Renders an image one tile at a time, with 3 × 3 supersampling. Colour-index images are not supersampled, because the
// mean of indexes is an unrelated colour, and are Format_Indexed8.
class ImageJob {
public:
    ImageJob(Scene scene, const ImageOptions& options);

    bool isFinished() const { return tiles_.isEmpty(); }
    void drawNextTile(Renderer& renderer);
    const QImage& image() const { return image_; }

private:
    QImage renderTile(const Background& background, const QRect& tile, Renderer& renderer) const;

    Scene scene_;
    ImageOptions options_;
    QList<QRect> tiles_;
    QImage image_;
};

QImage renderImage(const Scene& scene, const ImageOptions& options, Renderer& renderer);

// Returns the file suffixes of the supported output formats, PNG first.
QStringList listWritableImageSuffixes(bool transparentBackground);

// Writes `image` atomically, in the format given by the suffix of `path`. Throws FileError.
void writeImageFile(const QImage& image, const QString& path);

}  // namespace burnish
