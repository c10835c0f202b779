#include "models/files/atomic_file.h"

#include "models/files/file_error.h"
#include "models/files/paths.h"
#include "models/platform.h"

#include <QFileInfo>

#include <cerrno>
#include <filesystem>
#include <tuple>
#include <utility>

namespace burnish {

AtomicFile::AtomicFile(const QString& path) : path_(path) {
    // This reports a cycle of links, and a directory that does not exist even if ".." follows it.
    try {
        const std::filesystem::path systemPath = std::filesystem::absolute(QFile::encodeName(path).toStdString());
        if (!std::filesystem::exists(systemPath)) std::ignore = std::filesystem::canonical(systemPath.parent_path());
    } catch (const std::filesystem::filesystem_error& error) {
        throwError(qt_error_string(error.code().value()));
    }
    // QSaveFile would resolve ".." lexically, and so might write another file.
    file_.setFileName(resolvePath(path));
    if (const QFileInfo target(file_.fileName()); target.exists()) {
        if (target.isDir()) throwError(qt_error_string(EISDIR));
        if (!target.isFile()) throwError(FileError::tr("it is not a regular file"));
        if (!target.isWritable()) throwError(qt_error_string(EACCES));
    }
    // QSaveFile's buffer loses the reason for a partial write, so this class has its own.
    if (!file_.open(WriteOnly | Unbuffered)) throwError(file_.errorString());
    QIODevice::open(WriteOnly);
}

void AtomicFile::sync() {
    writeUnbuffered(std::exchange(buffer_, {}));
    if (failed_) throw FileError(path_, errorString());
    if (!syncFile(file_.handle())) throwError(qt_error_string());
}

void AtomicFile::commit() {
    sync();
    if (!file_.commit()) throwError(file_.errorString());
}

qint64 AtomicFile::writeData(const char* data, qint64 size) {
    constexpr qint64 bufferCapacity = 1 << 16;
    if (buffer_.size() + size < bufferCapacity) {
        buffer_.append(data, size);
    } else {
        writeUnbuffered(std::exchange(buffer_, {}));
        writeUnbuffered({data, size});
    }
    return failed_ ? -1 : size;
}

// A partial write sets no error. The next write fails with the reason.
void AtomicFile::writeUnbuffered(QByteArrayView bytes) {
    while (!failed_ && !bytes.isEmpty()) {
        const qint64 writtenSize = file_.write(bytes.data(), bytes.size());
        if (writtenSize > 0) {
            bytes = bytes.sliced(writtenSize);
        } else {
            recordError(file_.errorString());
        }
    }
}

void AtomicFile::recordError(const QString& reason) {
    failed_ = true;
    setErrorString(FileError::tr("cannot write the file: %1").arg(reason));
}

void AtomicFile::throwError(const QString& reason) {
    recordError(reason);
    throw FileError(path_, errorString());
}

}  // namespace burnish
