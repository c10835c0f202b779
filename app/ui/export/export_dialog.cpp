#include "ui/export/export_dialog.h"

#include "models/export/losses.h"
#include "models/library/user_presets.h"
#include "ui/export/material_comparison.h"
#include "ui/files/dialogs.h"
#include "ui/settings.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QVBoxLayout>

namespace burnish {
namespace {

constexpr const char* exportFormatKey = "export/format";

QComboBox* makeNamedComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setMaxVisibleItems(20);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

QWidget* makeComboBoxRow(QComboBox* box) {
    QLabel* label = makeRowLabel(box->accessibleName());
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return makeHBox({label, box});
}

// Returns true if the inwardCopies option affects the export.
bool canUseInwardCopies(const ExportPlan& plan) {
    const ExportPlan planWithCopies(plan.subject(), plan.format(), {.inwardCopies = true});
    return std::ranges::any_of(planWithCopies.bindings(),
                               [](const MaterialBinding& binding) { return binding.back >= 0; });
}

}  // namespace

ExportSubject makeSelectionSubject(const Document& document) {
    QList<Preset> presets;
    for (const int material : document.selection().materials)
        presets.append({document.scene().model.materials[material]});
    return ExportSubject::fromPresets(presets, document.scene());
}

ExportDialog::ExportDialog(MainWindow& window)
    : QDialog(&window),
      window_(window),
      userPresets_(readUserPresets(libraryProblems_)),
      optionsWidget_(new QWidget),
      scope_(makeNamedComboBox(tr("What"))),
      format_(makeNamedComboBox(tr("Format"))),
      inwardCopies_(new QCheckBox(tr("Show back materials on inward-facing copies of the faces"))),
      lights_(new QCheckBox(tr("Include the lights"))),
      integers_(new QCheckBox(tr("As integers, for glMaterialiv"))),
      previewSelector_(makeNamedComboBox(tr("Preview"))),
      previewRow_(makeComboBoxRow(previewSelector_)),
      comparison_(new MaterialComparison(window.thumbnails())),
      losses_(makeMessageList(tr("Losses"))),
      progress_(new QProgressBar),
      error_(createErrorLabel()),
      copy_(new QPushButton(tr("Copy"))),
      export_(new QPushButton(tr("Export…"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export"));
    populateOptions();
    buildLayout();

    for (QComboBox* box : {scope_, format_})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::updatePlan);
    for (QCheckBox* box : {inwardCopies_, lights_, integers_})
        connect(box, &QCheckBox::toggled, this, &ExportDialog::updatePlan);
    connect(&window.document(), &Document::changed, this, &ExportDialog::updatePlan);
    connect(previewSelector_, &QComboBox::activated, this, &ExportDialog::showComparison);
    connect(copy_, &QPushButton::clicked, this, &ExportDialog::copyToClipboard);
    updatePlan();
    setBusy(false);
}

void ExportDialog::populateOptions() {
    const Document& document = window_.document();
    const auto addScope = [&](Scope value, const QString& text) { scope_->addItem(text, static_cast<int>(value)); };
    const qsizetype selectedCount = document.selection().materials.size();
    addScope(Scope::Selection,
             selectedCount == 1 ? tr("The selected material") : tr("The %1 selected materials").arg(selectedCount));
    addScope(Scope::WholeModel, tr("The model, with its materials"));
    if (!userPresets_.isEmpty()) addScope(Scope::UserPresets, tr("My presets"));
    addScope(Scope::Library, tr("The whole library"));
    const bool isBuiltInShape = document.scene().model.source.path.isEmpty();
    scope_->setCurrentIndex(scope_->findData(static_cast<int>(isBuiltInShape ? Scope::Selection : Scope::WholeModel)));

    for (const ExportFormat& format : getExportFormats())
        format_->addItem(tr("%1 (.%2)").arg(format.title, format.suffix), format.suffix);
    format_->setCurrentIndex(std::max(0, format_->findData(openSettings().value(exportFormatKey, "glb"))));
    inwardCopies_->setChecked(true);
}

void ExportDialog::buildLayout() {
    losses_->setMinimumHeight(10 * fontMetrics().lineSpacing());
    progress_->setAccessibleName(tr("Export progress"));
    progress_->setTextVisible(false);
    copy_->setToolTip(tr("Put the file's text on the clipboard"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(copy_, QDialogButtonBox::ActionRole);
    buttons->addButton(export_, QDialogButtonBox::AcceptRole);
    export_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::browseForOutputFile);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    setVBoxLayout(optionsWidget_, {makeComboBoxRow(scope_), makeComboBoxRow(format_), previewRow_}, rowSpacing);
    auto* column = new QVBoxLayout(this);
    for (QWidget* row : QList<QWidget*>{optionsWidget_, comparison_, losses_, inwardCopies_, lights_, integers_,
                                        progress_, error_, buttons}) {
        column->addWidget(row, row == losses_ ? 1 : 0);
    }
}

ExportDialog::Scope ExportDialog::scope() const { return static_cast<Scope>(scope_->currentData().toInt()); }

ExportSubject ExportDialog::makeSubject() const {
    const Scene& scene = window_.document().scene();
    if (scope() == Scope::Selection) return makeSelectionSubject(window_.document());
    if (scope() == Scope::WholeModel) return {scene};
    return ExportSubject::fromPresets(scope() == Scope::Library ? userPresets_ + getBuiltInPresets() : userPresets_,
                                      scene);
}

QString ExportDialog::suggestFileName() const {
    const Model& model = plan_->subject().scene.model;
    if (scope() != Scope::WholeModel)
        return model.materials.size() == 1 ? escapeFileName(model.materials[0].name) : tr("Materials");
    const QString source = getSourcePath(window_.document());
    // Adds a suffix, so that the suggested name does not overwrite the source file.
    return source.isEmpty() ? model.source.shape : tr("%1-export").arg(QFileInfo(source).completeBaseName());
}

void ExportDialog::updatePlan() {
    const ExportFormat& format = getExportFormats()[format_->currentIndex()];
    ExportSubject exported = makeSubject();
    exported.otherInputPaths << window_.document().path();
    plan_.emplace(exported, format,
                  ExportOptions{.inwardCopies = inwardCopies_->isChecked(),
                                .lights = lights_->isChecked(),
                                .form = integers_->isChecked() ? GlForm::Integer : GlForm::Float});
    inwardCopies_->setVisible(canUseInwardCopies(*plan_));
    for (QCheckBox* box : {lights_, integers_})
        box->setVisible(format.supportLevel == ExportFormat::SupportLevel::GlState);
    copy_->setVisible(format.isText);

    QStringList losses = describeLosses(*plan_);
    if (scope() == Scope::UserPresets || scope() == Scope::Library) {
        for (const QString& problem : std::as_const(libraryProblems_)) losses << tr("Left out: %1").arg(problem);
    }
    losses_->clear();
    for (const QString& loss : std::as_const(losses)) losses_->addItem(new QListWidgetItem(loadIcon("info"), loss));
    if (losses.isEmpty()) losses_->addItem(new QListWidgetItem(loadIcon("check"), tr("Nothing is lost.")));

    const Document& document = window_.document();
    const QString previewed = previewSelector_->count() > 0
                                  ? previewSelector_->currentText()
                                  : document.scene().model.materials.value(document.selection().material()).name;
    QStringList names;
    for (const MaterialBinding& binding : plan_->bindings()) names << plan_->getOriginalMaterial(binding).name;
    previewSelector_->clear();
    previewSelector_->addItems(names);
    previewSelector_->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, names.indexOf(previewed))));
    previewRow_->setVisible(names.size() > 1);
    showComparison();
}

void ExportDialog::showComparison() {
    const MaterialBinding& binding = plan_->bindings()[previewSelector_->currentIndex()];
    comparison_->setMaterials(plan_->getOriginalMaterial(binding), plan_->getRoundTripMaterial(binding),
                              tr("As it comes back from .%1").arg(plan_->format().suffix),
                              plan_->subject().scene.lighting);
}

void ExportDialog::browseForOutputFile() {
    const ExportFormat& format = plan_->format();
    const QString path = promptForSavePath(this, windowTitle(), suggestFileName(), format.title, format.suffix);
    if (!path.isEmpty()) startExport(path, OverwritePolicy::Protect);
}

void ExportDialog::startExport(const QString& path, OverwritePolicy existing) {
    setBusy(true);
    const auto writeFile = [plan = *plan_, path, existing](const Progress& progress) -> WriteResult {
        try {
            return {.sideFiles = exportToFile(plan, path, existing, progress)};
        } catch (const SideFilesExist& error) {
            return {.sideFiles = error.names(), .isBlocked = true};
        }
    };
    const auto onResult = [this, path](const TaskResult<WriteResult>& result) {
        const QString name = QDir::toNativeSeparators(path);
        if (!result) {
            setBusy(false, result.error().message);
        } else if (result->isBlocked) {
            confirmOverwrite(path, result->sideFiles);
        } else if (result->sideFiles.isEmpty()) {
            finishExport(tr("Exported %1").arg(name));
        } else {
            finishExport(tr("Exported %1; files beside it: %2").arg(name, QString::number(result->sideFiles.size())));
        }
    };
    writeTask_.start({writeFile}, onResult, std::bind_front(&ExportDialog::showProgress, this));
}

void ExportDialog::copyToClipboard() {
    setBusy(true);
    const auto generateText = [plan = *plan_](const Progress& progress) { return exportToText(plan, progress); };
    const auto onResult = [this](const TaskResult<QString>& text) {
        if (text) {
            QGuiApplication::clipboard()->setText(*text);
            finishExport(tr("Copied as %1").arg(plan_->format().title));
        } else {
            setBusy(false, text.error().message);
        }
    };
    copyTask_.start({generateText}, onResult, std::bind_front(&ExportDialog::showProgress, this));
}

void ExportDialog::showProgress(float fraction) {
    progress_->setValue(static_cast<int>(fraction * progress_->maximum()));
}

void ExportDialog::confirmOverwrite(const QString& path, const QStringList& sideFiles) {
    constexpr qsizetype maxListedFileCount = 10;
    setBusy(false);
    QMessageBox question(QMessageBox::Warning, windowTitle(),
                         tr("The export would also replace these files, which other models may use. Replace them?") +
                             "\n\n" + sideFiles.mid(0, maxListedFileCount).join('\n'),
                         QMessageBox::Yes | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    question.button(QMessageBox::Yes)->setText(tr("Replace"));
    if (sideFiles.size() > maxListedFileCount) {
        question.setInformativeText(tr("There are %1 in all.").arg(sideFiles.size()));
        question.setDetailedText(sideFiles.join('\n'));
    }
    if (question.exec() == QMessageBox::Yes) startExport(path, OverwritePolicy::Replace);
}

void ExportDialog::finishExport(const QString& message) {
    openSettings().setValue(exportFormatKey, format_->currentData());
    window_.statusBar()->showMessage(message, 5000);
    accept();
}

void ExportDialog::setBusy(bool busy, const QString& error) {
    for (QWidget* control : QList<QWidget*>{optionsWidget_, inwardCopies_, lights_, integers_, copy_, export_})
        control->setEnabled(!busy);
    progress_->setValue(0);
    progress_->setVisible(busy);
    error_->setText(error);
    // A window's minimum height does not include wrapped lines. heightForWidth() is at least the previous minimum.
    error_->setMinimumHeight(0);
    error_->ensurePolished();
    if (!error.isEmpty()) error_->setMinimumHeight(error_->heightForWidth(optionsWidget_->width()));
    error_->setVisible(!error.isEmpty());
}

}  // namespace burnish
