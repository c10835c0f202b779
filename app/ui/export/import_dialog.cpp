#include "ui/export/import_dialog.h"

#include "document/loader.h"
#include "models/library/user_presets.h"
#include "ui/materials/material_files.h"
#include "ui/materials/thumbnail_view.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStatusBar>
#include <QVBoxLayout>

namespace burnish {

ImportDialog::ImportDialog(MainWindow& window, const QString& path)
    : QDialog(&window),
      window_(window),
      loader_(new Loader(this)),
      materials_(new QStandardItemModel(this)),
      list_(new ThumbnailView(window.thumbnails(), 40)),
      progress_(new QProgressBar),
      message_(makeNote(tr("Reading…"))),
      add_(new QPushButton(tr("Add to library"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import materials"));
    resize(380, 440);
    list_->setAccessibleName(tr("Materials to import"));
    list_->setModel(materials_);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    progress_->setTextVisible(false);
    add_->setEnabled(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(add_, QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    for (QWidget* row : QList<QWidget*>{message_, progress_, list_, buttons}) column->addWidget(row);

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::addSelectedToLibrary);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { add_->setEnabled(list_->selectionModel()->hasSelection()); });
    connect(loader_, &Loader::busyChanged, progress_, &QWidget::setVisible);
    connect(loader_, &Loader::progressed, this,
            [this](float fraction) { progress_->setValue(static_cast<int>(fraction * progress_->maximum())); });
    connect(loader_, &Loader::failed, message_, &QLabel::setText);
    const auto readFile = [path](const Progress& progress) {
        OpenResult opened = openFile(path, progress);
        if (detectFileKind(path) == FileKind::Preset) opened.scene.model.materials.resize(1);
        return opened;
    };
    loader_->start(path, readFile, [this](const OpenResult& opened) { listMaterials(opened); });
}

void ImportDialog::listMaterials(const OpenResult& opened) {
    constexpr qsizetype maxShownWarningCount = 3;
    QList<QStandardItem*> items;
    for (const Material& material : opened.scene.model.materials) {
        items << new QStandardItem(material.name);
        items.last()->setData(QVariant::fromValue(material), ThumbnailView::MaterialRole);
        items.last()->setData(QString("import %1").arg(items.size()), ThumbnailView::KeyRole);
    }
    materials_->appendColumn(items);
    list_->selectAll();
    message_->setText(
        (QStringList(tr("Choose the materials to add.")) + opened.warnings.mid(0, maxShownWarningCount)).join('\n'));
    add_->setDefault(true);
}

void ImportDialog::addSelectedToLibrary() {
    QList<Material> selected;
    for (const QModelIndex& index : list_->selectionModel()->selectedRows())
        selected << index.data(ThumbnailView::MaterialRole).value<Material>();
    try {
        const int addedCount = addUserPresets(selected);
        const QString message = addedCount == selected.size()
                                    ? tr("Presets added to the library: %1").arg(addedCount)
                                    : tr("Presets added to the library: %1; already there: %2")
                                          .arg(addedCount)
                                          .arg(selected.size() - addedCount);
        window_.statusBar()->showMessage(message, 5000);
        QStringList warnings;
        for (const Material& material : std::as_const(selected)) warnings << listPresetWriteWarnings(material);
        postWarnings(window_, warnings);
        window_.showPanel("library");
        accept();
    } catch (const FileError& error) {
        message_->setText(error.message());
    }
}

}  // namespace burnish
