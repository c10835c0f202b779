#include "models/files/whole_file.h"

#include "models/files/atomic_file.h"
#include "models/files/file_error.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace burnish {

void requireReadable(const QString& path) {
    const QFileInfo file(path);
    if (!file.exists()) throw FileError(path, FileError::tr("there is no such file"));
    if (file.isDir()) throw FileError(path, FileError::tr("it is a directory, not a file"));
    if (!file.isFile()) throw FileError(path, FileError::tr("it is not a regular file"));
    if (!file.isReadable()) throw FileError(path, FileError::tr("you have no permission to read it"));
    if (file.size() == 0) throw FileError(path, FileError::tr("the file is empty"));
}

QByteArray readWholeFile(const QString& path) {
    requireReadable(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(path, file.errorString());
    return file.readAll();
}

void writeWholeFile(const QString& path, const QByteArray& content) {
    AtomicFile file(path);
    file.write(content);
    file.commit();
}

QByteArray stripByteOrderMark(const QByteArray& text) {
    const auto encoding = QStringConverter::encodingForData(text);
    return encoding ? QString(QStringDecoder(*encoding)(text)).toUtf8() : text;
}

}  // namespace burnish
