#pragma once

#include "models/scene/material.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QStandardItemModel;

namespace burnish {

class Loader;
class MainWindow;
class ThumbnailView;
struct OpenResult;

// Reads a file's materials in the background, and adds those that the user chooses to the library.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(MainWindow& window, const QString& path);

private:
    void listMaterials(const OpenResult& opened);
    void addSelectedToLibrary();

    MainWindow& window_;
    Loader* loader_;
    QStandardItemModel* materials_;
    ThumbnailView* list_;
    QProgressBar* progress_;
    QLabel* message_;
    QPushButton* add_;
};

}  // namespace burnish
