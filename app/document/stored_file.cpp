#include "document/stored_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace burnish {

StoredFile StoredFile::read(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return {path, isRead ? hash.result() : QByteArray()};
}

FileState StoredFile::readState() const {
    if (path.isEmpty()) return FileState::Current;
    if (!QFileInfo::exists(path)) return FileState::Missing;
    return read(path).digest == digest ? FileState::Current : FileState::Changed;
}

}  // namespace burnish
