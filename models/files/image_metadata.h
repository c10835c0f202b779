#pragma once

#include <QByteArray>

namespace burnish {

// Returns the image file `encoded` with only its pixel data, orientation and colour profile: no EXIF, XMP, IPTC, text,
// timestamps, thumbnails, private chunks or trailing data. PNG, JPEG, WebP, GIF, TIFF, BMP and TGA keep their format,
// and their pixel data is copied byte for byte. Any other image that Qt decodes is converted to PNG. Returns an empty
// array if `encoded` is not an image.
QByteArray stripImageMetadata(const QByteArray& encoded);

}  // namespace burnish
