#pragma once

#include "preview/image_job.h"
#include "tasks/task.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace burnish {

class Viewport;

// Saves or copies the viewport image at any size. Renders in the background; closing the dialog cancels the render.
class ImageDialog : public QDialog {
    Q_OBJECT

public:
    // Creates the "Save image" and "Copy image" actions, which both open the dialog.
    static QList<QAction*> makeActions(Viewport& viewport);

private:
    enum class Destination { File, Clipboard };

    ImageDialog(Viewport& viewport, Destination destination);

    // Starts rendering. An empty `path` selects the clipboard.
    void start(const QString& path);
    void renderNextTile(const std::shared_ptr<ImageJob>& job, const QString& path);
    void setBusy(bool busy);

    Viewport& viewport_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* transparent_;
    QProgressBar* progress_;
    QLabel* error_;
    QPushButton* acceptButton_;
    Task<void> tileTask_;
};

}  // namespace burnish
