#include "ui/materials/material_list.h"

#include "ui/materials/material_list_model.h"
#include "ui/materials/thumbnail_view.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"

#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace burnish {

MaterialList::MaterialList(MainWindow& window)
    : document_(window.document()),
      search_(makeSearchField(tr("Search materials"))),
      view_(new ThumbnailView(window.thumbnails(), 28)),
      filterModel_(new QSortFilterProxyModel(this)) {
    filterModel_->setSourceModel(new MaterialListModel(document_, this));
    filterModel_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    filterModel_->setDynamicSortFilter(false);
    view_->setModel(filterModel_);
    view_->setAccessibleName(tr("Materials"));
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    setColumnLayout(this, {search_, view_});

    connect(search_, &QLineEdit::textChanged, this, &MaterialList::setFilter);
    connect(view_, &QWidget::customContextMenuRequested, this, [this, &window](const QPoint& position) {
        window.menu(Menu::Material).popup(view_->mapToGlobal(position));
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MaterialList::syncSelectionToDocument);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &MaterialList::syncSelectionToDocument);
    connect(filterModel_, &QAbstractItemModel::modelReset, this, &MaterialList::syncSelectionToView);
    connect(&document_, &Document::selectionChanged, this, &MaterialList::syncSelectionToView);
    connect(&document_, &Document::replaced, search_, &QLineEdit::clear);
    syncSelectionToView();
}

void MaterialList::renameCurrentMaterial() {
    if (!view_->currentIndex().isValid()) search_->clear();
    view_->setFocus();
    view_->edit(view_->currentIndex());
}

// Resets the source model, because changing the filter in place takes time quadratic in the row count.
void MaterialList::setFilter(const QString& text) {
    QAbstractItemModel* materials = filterModel_->sourceModel();
    filterModel_->setSourceModel(nullptr);
    filterModel_->setFilterFixedString(text.trimmed());
    filterModel_->setSourceModel(materials);
}

void MaterialList::syncSelectionToView() {
    if (syncing_ || filterModel_->rowCount() == 0) return;
    const QScopedValueRollback guard(syncing_, true);
    const auto mapToViewIndex = [this](int row) {
        return filterModel_->mapFromSource(filterModel_->sourceModel()->index(row, 0));
    };
    QList<int> materials = document_.selection().materials;
    std::ranges::sort(materials);
    // Merges consecutive rows, because Qt's selection takes time quadratic in the number of ranges.
    QItemSelection ranges;
    for (const int material : std::as_const(materials)) {
        const QModelIndex item = mapToViewIndex(material);
        if (!item.isValid()) continue;
        const bool isContiguous = !ranges.isEmpty() && ranges.last().bottom() + 1 == item.row();
        ranges.append({isContiguous ? QModelIndex(ranges.takeLast().topLeft()) : item, item});
    }
    view_->selectionModel()->setCurrentIndex(mapToViewIndex(document_.selection().material()),
                                             QItemSelectionModel::NoUpdate);
    view_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
}

void MaterialList::syncSelectionToDocument() {
    if (syncing_) return;
    Selection selection = document_.selection();
    selection.materials.clear();
    for (const QModelIndex& item : view_->selectionModel()->selectedIndexes()) {
        selection.materials.append(filterModel_->mapToSource(item).row());
    }
    if (selection.materials.isEmpty()) {
        // The selection must not be empty, so the previous one is restored.
        QMetaObject::invokeMethod(this, &MaterialList::syncSelectionToView, Qt::QueuedConnection);
        return;
    }
    const int current = filterModel_->mapToSource(view_->currentIndex()).row();
    if (selection.materials.removeOne(current)) selection.materials.append(current);
    selection.part = -1;
    const QScopedValueRollback guard(syncing_, true);
    document_.setSelection(selection);
}

}  // namespace burnish
