#include "ui/materials/material_list_model.h"

#include "document/document.h"
#include "ui/document_observers.h"
#include "ui/materials/thumbnail_view.h"

namespace burnish {

MaterialListModel::MaterialListModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::replaced, this, &MaterialListModel::resetRows);
    observeDocument(document, SceneAspect::Materials, this, [this] {
        if (materials_.size() != document_.scene().model.materials.size()) resetRows();
    });
    observeDocumentThrottled(document, SceneAspect::Materials, this, [this] { updateChangedRows(); });
}

int MaterialListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(materials_.size());
}

QVariant MaterialListModel::data(const QModelIndex& index, int role) const {
    const Material& material = materials_[index.row()];
    switch (role) {
    case Qt::DisplayRole: return material.name.simplified();
    case Qt::EditRole: return material.name;
    case ThumbnailView::MaterialRole: return QVariant::fromValue(material);
    case ThumbnailView::KeyRole: return QString("material %1 %2").arg(generation_).arg(index.row());
    default: return {};
    }
}

bool MaterialListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const QString name = value.toString().trimmed();
    if (role != Qt::EditRole || name.isEmpty()) return false;
    document_.edit(tr("Rename material"), [&](Scene& scene) { scene.model.materials[index.row()].name = name; });
    updateChangedRows();
    return true;
}

Qt::ItemFlags MaterialListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
}

void MaterialListModel::updateChangedRows() {
    const QList<Material> previous = std::exchange(materials_, document_.scene().model.materials);
    const auto& current = std::as_const(materials_);
    const auto first = std::ranges::mismatch(current, previous).in1;
    if (first == current.end()) return;
    const auto last = std::mismatch(current.rbegin(), current.rend(), previous.rbegin()).first;
    emit dataChanged(index(int(first - current.begin())), index(int(current.rend() - last - 1)));
}

void MaterialListModel::resetRows() {
    beginResetModel();
    materials_ = document_.scene().model.materials;
    ++generation_;
    endResetModel();
}

}  // namespace burnish
