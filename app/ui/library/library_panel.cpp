#include "document/material_edits.h"
#include "models/library/user_presets.h"
#include "ui/document_observers.h"
#include "ui/features.h"
#include "ui/library/preset_grid.h"
#include "ui/library/preset_model.h"
#include "ui/materials/material_files.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/name_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

namespace burnish {
namespace {

class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(MainWindow& window)
        : window_(window), document_(window.document()), grid_(new PresetGrid(window.thumbnails())) {
        QAction* addToLibrary = window.menu(Menu::Material)
                                    .addAction(loadIcon("plus"), tr("&Add to library…"), Qt::CTRL | Qt::Key_D, this,
                                               &LibraryPanel::addCurrentMaterial);
        category_->setAccessibleName(tr("Category"));
        category_->setMaxVisibleItems(20);
        category_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid_->setAccessibleName(tr("Presets"));
        grid_->setModel(presets_);
        grid_->setContextMenuPolicy(Qt::CustomContextMenu);
        QWidget* filters = makeHBox({search_, category_, makeActionButton(addToLibrary)});
        search_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setColumnLayout(this, {filters, noMatchLabel_, grid_});

        connect(search_, &QLineEdit::textChanged, this, &LibraryPanel::applyFilter);
        connect(category_, &QComboBox::activated, this, &LibraryPanel::applyFilter);
        connect(grid_, &PresetGrid::presetHovered, this, &LibraryPanel::previewPreset);
        connect(grid_, &PresetGrid::presetActivated, this,
                [this](const QModelIndex& index) { applyToSelection(document_, presets_->getPreset(index).material); });
        connect(grid_, &QWidget::customContextMenuRequested, this, &LibraryPanel::showMenu);
        connect(presets_, &PresetModel::reloaded, this, &LibraryPanel::handleReload);
        connect(presets_, &PresetModel::modelReset, this, [this] {
            previewPreset({});
            noMatchLabel_->setVisible(presets_->rowCount({}) == 0);
        });
        presets_->reload();
        observeDocument(document_, SceneAspect::SelectedMaterials, this, [this] { clearStaleSelection(); });
    }

private:
    void applyFilter() { presets_->setFilter(search_->text(), category_->currentData().toString()); }

    // Deselects the preset once the current material no longer matches it.
    void clearStaleSelection() {
        const QModelIndexList selected = grid_->selectionModel()->selectedIndexes();
        if (selected.isEmpty()) return;
        const Material& preset = presets_->getPreset(selected.first()).material;
        const Material& current = getCurrentMaterial(document_);
        if (current.front != preset.front || current.back != preset.back) grid_->clearSelection();
    }

    void previewPreset(const QModelIndex& index) {
        if (!index.isValid()) {
            document_.setPreview({});
            return;
        }
        document_.setPreview([this, preset = presets_->getPreset(index).material](Scene& scene) {
            for (const int material : document_.selection().materials)
                applyPreset(scene.model.materials[material], preset);
        });
    }

    void handleReload(const QStringList& errors) {
        const QVariant selectedCategory = category_->currentData();
        category_->clear();
        category_->addItem(tr("All"), QString());
        for (const QString& name : presets_->listCategories()) category_->addItem(name, name);
        category_->setCurrentIndex(std::max(0, category_->findData(selectedCategory)));
        if (category_->currentData() != selectedCategory) applyFilter();

        const QString topic = "library";
        window_.notices().dismiss(topic);
        if (errors.isEmpty()) return;
        window_.notices().post({.kind = Notice::Kind::Warning,
                                .text = tr("Problems in the library:\n%1").arg(errors.join('\n')),
                                .topic = topic});
    }

    void showMenu(const QPoint& position) {
        QMenu menu;
        if (const QModelIndex index = grid_->indexAt(position); index.isValid()) {
            const Preset preset = presets_->getPreset(index);
            for (const auto& [text, face] : {std::pair{tr("Apply"), Face::FrontAndBack},
                                             {tr("Apply to the front only"), Face::Front},
                                             {tr("Apply to the back only"), Face::Back}}) {
                menu.addAction(text, this, [=, this, to = face] { applyToSelection(document_, preset.material, to); });
            }
            menu.addSeparator();
            if (preset.category == PresetModel::getUserCategory()) {
                menu.addAction(loadIcon("trash"), tr("Move to trash"), this, [=, this] { moveToTrash(preset.path); });
            }
        }
        menu.addAction(loadIcon("open"), tr("Show my presets' folder"),
                       [] { QDesktopServices::openUrl(QUrl::fromLocalFile(getUserPresetDirectory())); });
        menu.exec(grid_->viewport()->mapToGlobal(position));
    }

    void moveToTrash(const QString& path) {
        QFile file(path);
        if (!file.moveToTrash()) window_.notices().post({.text = tr("%1: %2").arg(path, file.errorString())});
        presets_->reload();
    }

    void addCurrentMaterial() {
        Preset preset{getCurrentMaterial(document_)};
        QString& name = preset.material.name;
        name = promptForSaveName(&window_, tr("Add to library"), name, getUserPresetPath);
        if (name.isEmpty() || !savePreset(window_, preset, getUserPresetPath(name))) return;

        search_->clear();
        category_->setCurrentIndex(0);
        applyFilter();
        presets_->reload();
        window_.showPanel("library");
        grid_->scrollToTop();
    }

    MainWindow& window_;
    Document& document_;
    PresetGrid* grid_;
    PresetModel* presets_ = new PresetModel(this);
    QLineEdit* search_ = makeSearchField(tr("Search"));
    QComboBox* category_ = new QComboBox;
    QLabel* noMatchLabel_ = makeNote(tr("No preset matches."));
};

}  // namespace

void addLibrary(const EditorContext& context) {
    MainWindow& window = context.window;
    window.addPanel("library", LibraryPanel::tr("Library"), new LibraryPanel(window), DockPosition::LowerLeft);
}

}  // namespace burnish

#include "library_panel.moc"
