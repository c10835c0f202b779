#pragma once

#include "models/scene/material.h"

#include <QAbstractListModel>

namespace burnish {

class Document;

// A list model of the scene's materials for ThumbnailView. Editing an item renames the material.
class MaterialListModel : public QAbstractListModel {
    Q_OBJECT

public:
    MaterialListModel(Document& document, QObject* parent);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void updateChangedRows();
    void resetRows();

    Document& document_;
    QList<Material> materials_;
    int generation_ = 0;  // Part of the thumbnail key, so that a previous model's thumbnails are not reused.
};

}  // namespace burnish
