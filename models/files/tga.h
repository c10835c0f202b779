// Qt reads only uncompressed TGA files with a footer, which few models have.
#pragma once

#include <QImage>

namespace burnish {

// Returns a null image if `content` is not a TGA file, or would decode to more than `maxMebibytes`. Throws a FileError
// that names `path` if the data is truncated.
QImage decodeTga(const QByteArray& content, const QString& path, int maxMebibytes);

}  // namespace burnish
