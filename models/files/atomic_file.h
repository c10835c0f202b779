#pragma once

#include <QSaveFile>

namespace burnish {

// Writes to a temporary file, which commit() renames to the path. Without a commit, an existing file is unchanged.
// Errors name the file, the operation and the system's reason. The first write error is kept, and commit() throws it.
class AtomicFile : public QIODevice {
public:
    // Throws FileError.
    explicit AtomicFile(const QString& path);

    // Writes the buffered data to the disk. Throws FileError.
    void sync();
    // Throws FileError.
    void commit();

protected:
    qint64 readData(char* /*data*/, qint64 /*maxSize*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    void writeUnbuffered(QByteArrayView bytes);
    void recordError(const QString& reason);
    [[noreturn]] void throwError(const QString& reason);

    QString path_;
    QSaveFile file_;
    QByteArray buffer_;
    bool failed_ = false;
};

}  // namespace burnish
