// Each filter copies an allowlist of its container's records, so that unknown records are dropped. Each throws
// UnsupportedContainer.
#pragma once

#include "models/files/metadata/byte_reader.h"

namespace burnish {

QByteArray filterPng(QByteArrayView file);
QByteArray filterJpeg(QByteArrayView file);
QByteArray filterWebp(QByteArrayView file);
QByteArray filterGif(QByteArrayView file);
QByteArray filterTiff(QByteArrayView file);
QByteArray filterBmp(QByteArrayView file);
QByteArray filterTga(QByteArrayView file);

// Precedes the EXIF data in a JPEG, and in some PNG and WebP files.
inline constexpr QByteArrayView exifPrefix("Exif\0\0", 6);

// Returns EXIF data, without the prefix, that has only the orientation tag of `exif`. Returns an empty array if `exif`
// has no valid orientation. Does not throw.
QByteArray filterExif(QByteArrayView exif);

}  // namespace burnish
