#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>

namespace burnish {

// Reports that a file cannot be read or written. The messages are translated plain text.
class FileError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    FileError(const QString& path, const QString& cause)
        : std::runtime_error(tr("%1: %2").arg(path, cause).toStdString()), path_(path), cause_(cause) {}

    const QString& path() const { return path_; }
    const QString& cause() const { return cause_; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    QString path_;
    QString cause_;
};

// The file may be intact, so the operation must fail instead of continuing without it.
class OutOfMemoryError : public FileError {
public:
    explicit OutOfMemoryError(const QString& path)
        : FileError(path, FileError::tr("there is not enough memory for it")) {}
};

}  // namespace burnish
