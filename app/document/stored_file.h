#pragma once

#include "models/files/file_error.h"

#include <QByteArray>
#include <QString>

namespace burnish {

enum class FileState { Current, Changed, Missing };

// The path of a document's file, and the digest of the version that was last opened or saved.
struct StoredFile {
    QString path;       // Empty if the document has no file.
    QByteArray digest;  // SHA-256 of that version.

    // Computes the digest of the current content of `path`.
    static StoredFile read(const QString& path);
    // Compares content, because a modification time can be coarse, or preserved by a copy.
    FileState readState() const;
};

// Thrown when saving would overwrite a file that has changed since it was opened or saved.
class SaveConflict : public FileError {
public:
    using FileError::FileError;
};

}  // namespace burnish
