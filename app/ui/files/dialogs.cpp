#include "ui/files/dialogs.h"

#include "ui/settings.h"

#include <QFileDialog>

namespace burnish {
namespace {

QString getLastDirectory() { return openSettings().value("folder", QDir::homePath()).toString(); }

QString runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) return {};
    const QString path = dialog.selectedFiles().value(0);
    saveLastDirectory(path);
    return path;
}

}  // namespace

QString makeNameFilter(const QString& description, const QStringList& suffixes) {
    return QString("%1 (*.%2)").arg(description, suffixes.join(" *."));
}

QString promptForOpenPath(QWidget* parent, const QString& title, const QStringList& filters) {
    QFileDialog dialog(parent, title, getLastDirectory());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters(filters + QStringList{QFileDialog::tr("All files (*)")});
    return runFileDialog(dialog);
}

QString promptForSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& description,
                          const QString& suffix) {
    QString path = QDir(getLastDirectory()).filePath(suggestion + '.' + suffix);
    // QFileDialog confirms overwriting only for the name as typed, so it is reopened if the path with `suffix` exists.
    do {
        QFileDialog dialog(parent, title, path, makeNameFilter(description, {suffix}));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        path = runFileDialog(dialog);
        if (path.isEmpty() || path.endsWith('.' + suffix, Qt::CaseInsensitive)) break;
        path += '.' + suffix;
    } while (QFile::exists(path));
    return path;
}

QString promptForDirectory(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, getLastDirectory());
}

void saveLastDirectory(const QString& path) { openSettings().setValue("folder", QFileInfo(path).absolutePath()); }

}  // namespace burnish
