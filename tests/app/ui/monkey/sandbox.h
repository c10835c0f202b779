#pragma once

#include "support/rng.h"

#include <QObject>
#include <QRgb>
#include <QTemporaryDir>
#include <QUrl>

namespace burnish::test {

// Temporary directory with the files that the monkey test uses. It becomes HOME, so that file dialogs start there and
// the trash is on the same file system. While the sandbox exists, URLs open no browser or file manager.
class Sandbox : public QObject {
    Q_OBJECT

public:
    Sandbox();
    ~Sandbox() override;

    // Rewrites the mutable files, and removes the files that the editor wrote.
    void restoreFiles() const;
    // Rewrites, truncates or removes one of the files of getSmallModelPath(). Returns a description of the change.
    QString mutateRandomFile(Rng& rng) const;

    QString getSmallModelPath() const { return getTempPath("tiles.obj"); }
    QString getLargeModelPath() const { return getTempPath("hills.obj"); }
    // Returns the path of a random file: valid, large, corrupt, missing, or written by the editor.
    QString pickFile(Rng& rng) const;
    QString pickDirectory(Rng& rng) const;
    // Picks from only three paths, so that some saves overwrite an existing file.
    QString pickSavePath(Rng& rng) const;

private slots:
    void ignoreUrl(const QUrl&) {}

private:
    QString getTempPath(const QString& name) const { return directory_.filePath(name); }
    void writeStaticFiles() const;
    void writeImage(const QString& name, QRgb color) const;

    QTemporaryDir directory_;
};

}  // namespace burnish::test
