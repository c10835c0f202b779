#pragma once

#include <QByteArray>
#include <QString>

namespace burnish {

// The file functions throw FileError.

// Throws if `path` is missing, unreadable, empty or not a regular file.
void requireReadable(const QString& path);
QByteArray readWholeFile(const QString& path);
// Writes atomically: on failure, an existing file is unchanged.
void writeWholeFile(const QString& path, const QByteArray& content);

// Converts `text` from the encoding of its byte-order mark to UTF-8 without the mark. Text without a mark is unchanged.
QByteArray stripByteOrderMark(const QByteArray& text);

}  // namespace burnish
