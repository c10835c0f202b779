#include "models/open/describe.h"
#include "ui/document_observers.h"
#include "ui/features.h"
#include "ui/files/dialogs.h"
#include "ui/model/missing_model.h"
#include "ui/model/missing_textures.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace burnish {
namespace {

// Shows the imported model's file name, import options and import warnings.
class ModelPanel : public QWidget {
    Q_OBJECT

public:
    explicit ModelPanel(MainWindow& window) : window_(window), document_(window.document()) {
        name_->setProperty("role", "title");
        creaseAngle_->setSuffix("°");
        creaseAngle_->setAccessibleName(tr("Crease angle"));
        creaseAngle_->setToolTip(tr("Where the file has no normals, edges sharper than this stay sharp"));
        upAxis_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        upAxis_->setAccessibleName(tr("Up axis"));
        upAxis_->setToolTip(tr("Choose Z if the model lies on its back, as scans and CAD parts often do"));

        setColumnLayout(
            this, {makeHBox({name_, replace_, reload_}), makeHBox({makeRowLabel(tr("Crease angle")), creaseAngle_}),
                   makeHBox({makeRowLabel(tr("Up axis")), upAxis_}), warningList_, locate_});
        window.statusBar()->addPermanentWidget(statisticsLabel_);

        connect(reload_, &QToolButton::clicked, this, [this] { document_.reload(model().source); });
        connect(replace_, &QToolButton::clicked, this, [this] { browseForModel(window_); });
        connect(locate_, &QPushButton::clicked, this, &ModelPanel::locateMissingFiles);
        connect(creaseAngle_, &NumberField::editFinished, this, &ModelPanel::applyImportOptions);
        connect(upAxis_, &SegmentedControl::activated, this, &ModelPanel::applyImportOptions);
        connect(&document_, &Document::loadingChanged, this, [this](bool loading) {
            if (!loading) showImportOptions();
        });
        connect(&document_, &Document::replaced, this, &ModelPanel::refresh);
        connect(&document_, &Document::fileChanged, this, [this] { refresh(); });
        observeDocumentThrottled(document_, SceneAspect::Geometry | SceneAspect::Materials, this,
                                 [this] { refresh(); });
    }

private:
    const Model& model() const { return document_.scene().model; }

    void showImportOptions() {
        creaseAngle_->setValue(model().source.creaseAngle);
        upAxis_->setCurrentIndex(int(model().source.upAxis));
    }

    // Applies both options together, because this reload cancels any that the other option started.
    void applyImportOptions() {
        ModelSource source = model().source;
        source.creaseAngle = float(creaseAngle_->value());
        source.upAxis = UpAxis(upAxis_->currentIndex());
        document_.reload(source);
    }

    void refresh() {
        const ModelSource& source = model().source;
        const bool imported = !source.path.isEmpty();
        name_->setText(imported ? QFileInfo(source.path).fileName() : tr("Built-in shape"));
        name_->setToolTip(imported ? escapeToolTip(source.path) : QString());
        if (!document_.isLoading()) showImportOptions();
        creaseAngle_->setEnabled(imported);
        upAxis_->setEnabled(imported);
        reload_->setEnabled(imported);
        replace_->setEnabled(imported);
        showStatistics();

        const QStringList missing = listMissingFiles(model());
        locate_->setHidden(missing.isEmpty() || model().importFailure);
        const auto warningState = std::tuple(source.path, missing, document_.warnings());
        if (std::exchange(shownWarningState_, warningState) != warningState)
            showWarnings(missing, document_.warnings());
    }

    void showStatistics() {
        const Statistics counts = computeStatistics(model());
        QStringList texts;
        for (const auto& [text, count] : {std::pair{tr("Triangles: %L1"), counts.triangles},
                                          {tr("Lines: %L1"), counts.lines},
                                          {tr("Points: %L1"), counts.points},
                                          {tr("Parts: %L1"), model().parts.size()},
                                          {tr("Materials: %L1"), model().materials.size()}}) {
            if (count > 0) texts.append(text.arg(count));
        }
        statisticsLabel_->setText(texts.join("     ") + "  ");
    }

    void showWarnings(const QStringList& missing, const QStringList& warnings) {
        warningList_->clear();
        const QString warningText = warnings.join('\n');
        for (const QString& file : missing) {
            if (warningText.contains(file)) continue;
            new QListWidgetItem(loadIcon("warning", &ThemeColors::warning), tr("Not found: %1").arg(file),
                                warningList_);
        }
        for (const QString& warning : warnings) {
            new QListWidgetItem(loadIcon("warning", &ThemeColors::warning), warning, warningList_);
        }

        Notice notice{.kind = Notice::Kind::Warning, .topic = "model"};
        window_.notices().dismiss(notice.topic);
        // An import failure has its own notice.
        if (warningList_->count() == 0 || model().importFailure) return;
        if (missing.isEmpty()) {
            notice.text = warnings.first();
        } else {
            notice.text = tr("Not found: %1").arg(missing.first());
            notice.actions.append({tr("Locate…"), [this] { locateMissingFiles(); }});
        }
        if (const qsizetype otherCount = (missing.isEmpty() ? warnings : missing).size() - 1; otherCount > 0) {
            notice.text = tr("%1 (and %2 more)").arg(notice.text, QLocale().toString(otherCount));
        }
        notice.actions.append({tr("Details"), [this] { window_.showPanel("model"); }});
        window_.notices().post(notice);
    }

    void locateMissingFiles() {
        const QString directory = promptForDirectory(&window_, tr("Choose the folder with the missing files"));
        if (directory.isEmpty()) return;
        ModelSource source = model().source;
        if (!source.searchDirectories.contains(directory)) source.searchDirectories.append(directory);
        document_.reload(source);
    }

    MainWindow& window_;
    Document& document_;
    QLabel* name_ = new ElidedLabel;
    QLabel* statisticsLabel_ = makeCaption();
    QToolButton* replace_ = makeIconButton("open", tr("Choose another file as the model, keeping the edits"));
    QToolButton* reload_ = makeIconButton("reset", tr("Read the model again, keeping the edits"));
    NumberField* creaseAngle_ = new NumberField({.softMaximum = 180, .minimum = 0, .maximum = 180, .decimals = 0});
    SegmentedControl* upAxis_ = new SegmentedControl({"Y", "Z"});
    QListWidget* warningList_ = makeMessageList(tr("Warnings and missing files"));
    QPushButton* locate_ = new QPushButton(tr("Locate missing files…"));
    std::tuple<QString, QStringList, QStringList> shownWarningState_;  // The model's path, missing files and warnings.
};

}  // namespace

void addModelPanel(const EditorContext& context) {
    MainWindow& window = context.window;
    window.addPanel("model", ModelPanel::tr("Model"), new ModelPanel(window), DockPosition::LowerLeft);
    addMissingModelNotices(window);
    addMissingTextureNotices(window);
}

}  // namespace burnish

#include "model_panel.moc"
