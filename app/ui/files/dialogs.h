// File dialogs that open in the last used directory. Each returns an empty string if it is cancelled.
#pragma once

#include <QStringList>

class QWidget;

namespace burnish {

// Returns a file dialog filter such as "Presets (*.bmat)".
QString makeNameFilter(const QString& description, const QStringList& suffixes);

QString promptForOpenPath(QWidget* parent, const QString& title, const QStringList& filters);
// The returned path always ends in `suffix`, so that no file of another type is overwritten.
QString promptForSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& description,
                          const QString& suffix);
QString promptForDirectory(QWidget* parent, const QString& title);

void saveLastDirectory(const QString& path);

}  // namespace burnish
