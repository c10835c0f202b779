#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace burnish {

// Prompts for the name of an item to save, and confirms overwriting if the file at `getPath(name)` exists. Returns an
// empty string if either dialog is cancelled.
QString promptForSaveName(QWidget* parent, const QString& title, const QString& suggestion,
                          const std::function<QString(const QString& name)>& getPath);

}  // namespace burnish
