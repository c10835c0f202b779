#include "ui/viewport/image_dialog.h"

#include "models/files/file_error.h"
#include "models/files/input_files.h"
#include "preview/render_queue.h"
#include "ui/files/dialogs.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace burnish {
namespace {

QSpinBox* makeDimensionSpinBox(const QString& name, int pixels) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(1, maxImageSize);
    box->setValue(pixels);
    box->setMinimumWidth(80);
    return box;
}

// While `lockBox` is checked, a change of `source` updates `other` to preserve the aspect ratio.
void linkAspectRatio(QSpinBox* source, QSpinBox* other, const QCheckBox* lockBox) {
    const auto ratio = std::make_shared<double>();
    const auto updateRatio = [=] { *ratio = double(other->value()) / source->value(); };
    updateRatio();
    QObject::connect(lockBox, &QCheckBox::toggled, source, updateRatio);
    QObject::connect(source, &QSpinBox::valueChanged, other, [=](int pixels) {
        const QSignalBlocker blocker(other);
        if (lockBox->isChecked()) other->setValue(qRound(pixels * *ratio));
    });
}

}  // namespace

QList<QAction*> ImageDialog::makeActions(Viewport& viewport) {
    const auto makeDialogAction = [&viewport](const QString& text, QKeyCombination shortcut, Destination destination) {
        auto* action = new QAction(text, &viewport);
        action->setShortcut(shortcut);
        connect(action, &QAction::triggered, &viewport,
                [&viewport, destination] { (new ImageDialog(viewport, destination))->open(); });
        return action;
    };
    return {makeDialogAction(tr("Save image…"), Qt::CTRL | Qt::Key_P, Destination::File),
            makeDialogAction(tr("Copy image…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, Destination::Clipboard)};
}

ImageDialog::ImageDialog(Viewport& viewport, Destination destination)
    : QDialog(&viewport),
      viewport_(viewport),
      width_(makeDimensionSpinBox(tr("Width"), viewport.imageSize().width())),
      height_(makeDimensionSpinBox(tr("Height"), viewport.imageSize().height())),
      transparent_(new QCheckBox(tr("Transparent background"))),
      progress_(new QProgressBar),
      error_(createErrorLabel()) {
    const bool toFile = destination == Destination::File;
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(toFile ? tr("Save image") : tr("Copy image"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    acceptButton_ = buttons->addButton(toFile ? tr("Save…") : tr("Copy"), QDialogButtonBox::AcceptRole);
    progress_->setRange(0, 0);
    auto* aspectLock = new QCheckBox(tr("Keep the proportions"));
    aspectLock->setChecked(true);
    linkAspectRatio(width_, height_, aspectLock);
    linkAspectRatio(height_, width_, aspectLock);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(makeRowLabel(tr("Size in pixels")), makeHBox({width_, makeCaption("×"), height_}));
    for (QWidget* row : QList<QWidget*>{aspectLock, transparent_, progress_, error_, buttons}) form->addRow(row);
    setBusy(false);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, toFile] {
        const QString path =
            toFile ? promptForSavePath(this, windowTitle(), tr("Image"), tr("PNG images"), "png") : QString();
        if (!toFile || !path.isEmpty()) start(path);
    });
}

void ImageDialog::start(const QString& path) {
    error_->clear();
    try {
        requireDistinctFromInputs(path, listInputFiles(viewport_.document().scene(), viewport_.document().path()));
    } catch (const OutputIsInput& error) {
        error_->setText(error.message());
        setBusy(false);
        return;
    }
    setBusy(true);
    const ImageOptions options{.size = {width_->value(), height_->value()},
                               .transparentBackground = transparent_->isChecked(),
                               .maxTileSize = 512};
    renderNextTile(std::make_shared<ImageJob>(viewport_.buildOutputScene(), options), path);
}

void ImageDialog::renderNextTile(const std::shared_ptr<ImageJob>& job, const QString& path) {
    const auto renderTile = [job, path](Renderer& renderer) {
        job->drawNextTile(renderer);
        if (job->isFinished() && !path.isEmpty()) writeImageFile(job->image(), path);
    };
    tileTask_.start(viewport_.renderQueue().createJob(renderTile), [this, job, path](const TaskResult<void>& result) {
        if (!result) {
            error_->setText(result.error().isOutOfMemory ? tr("There is not enough memory for an image of that size.")
                                                         : result.error().message);
            setBusy(false);
        } else if (!job->isFinished()) {
            renderNextTile(job, path);
        } else {
            if (path.isEmpty()) QGuiApplication::clipboard()->setImage(job->image());
            accept();
        }
    });
}

void ImageDialog::setBusy(bool busy) {
    for (QWidget* control : QList<QWidget*>{width_, height_, transparent_, acceptButton_}) control->setEnabled(!busy);
    progress_->setVisible(busy);
    error_->setVisible(!error_->text().isEmpty());
}

}  // namespace burnish
