#pragma once

#include <QByteArray>

namespace burnish {

// Whether a JPEG, BMP or GIF file ends before its pixel data does. Qt's decoders for these formats fill in the
// remainder and report success; those for other formats fail.
bool isImageTruncated(const QByteArray& content);

}  // namespace burnish
