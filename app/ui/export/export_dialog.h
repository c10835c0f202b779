#pragma once

#include "models/export/export.h"
#include "tasks/task.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;

namespace burnish {

class Document;
class MainWindow;
class MaterialComparison;

// Returns an export subject with the selected materials and the document's lights.
ExportSubject makeSelectionSubject(const Document& document);

// Previews the materials as converted to a format, and exports them. Closing the dialog cancels the export.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(MainWindow& window);

private:
    enum class Scope { Selection, WholeModel, UserPresets, Library };

    struct WriteResult {
        QStringList sideFiles;
        bool isBlocked = false;  // Nothing was written, because `sideFiles` would be replaced.
    };

    void populateOptions();
    void buildLayout();

    Scope scope() const;
    ExportSubject makeSubject() const;
    QString suggestFileName() const;

    void updatePlan();
    void showComparison();
    void browseForOutputFile();
    void startExport(const QString& path, OverwritePolicy existing);
    void copyToClipboard();
    void showProgress(float fraction);
    void confirmOverwrite(const QString& path, const QStringList& sideFiles);
    void finishExport(const QString& message);
    void setBusy(bool busy, const QString& error = {});

    MainWindow& window_;
    QStringList libraryProblems_;
    QList<Preset> userPresets_;
    std::optional<ExportPlan> plan_;

    QWidget* optionsWidget_;
    QComboBox* scope_;
    QComboBox* format_;
    QCheckBox* inwardCopies_;
    QCheckBox* lights_;
    QCheckBox* integers_;
    QComboBox* previewSelector_;
    QWidget* previewRow_;
    MaterialComparison* comparison_;
    QListWidget* losses_;
    QProgressBar* progress_;
    QLabel* error_;
    QPushButton* copy_;
    QPushButton* export_;
    Task<WriteResult> writeTask_;
    Task<QString> copyTask_;
};

}  // namespace burnish
