#pragma once

#include <QByteArray>

namespace burnish {

// Whether a file with this start has just the size that a binary STL's header announces.
bool isBinaryStl(const QByteArray& start, qint64 fileSize);

}  // namespace burnish
