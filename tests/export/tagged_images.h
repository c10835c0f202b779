// Images with private text in each kind of metadata that their format has.
#pragma once

#include <QByteArrayList>

namespace burnish::test {

inline const QByteArray privateText = "Shot in the back garden at no. 7";
inline const QByteArrayList taggedImageFormats{"png", "jpg", "webp", "tif", "gif", "bmp", "tga", "ppm"};

QByteArray buildTaggedImage(const QByteArray& format);

}  // namespace burnish::test
