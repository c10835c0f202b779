#pragma once

#include "models/library/presets.h"

#include <QAbstractListModel>
#include <QFileSystemWatcher>

namespace burnish {

// A list model for ThumbnailView: the user's presets, then the built-in ones. Watches the user preset directory.
class PresetModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit PresetModel(QObject* parent);

    static QString getUserCategory();
    QStringList listCategories() const;
    const Preset& getPreset(const QModelIndex& index) const { return filteredPresets_[index.row()]; }

    // Keeps the presets in `category` whose name or category contains every word of `query`. An empty `category`
    // matches all.
    void setFilter(const QString& query, const QString& category);
    void reload();

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

signals:
    // Emitted after each reload. `errors` has one message for each unreadable file.
    void reloaded(const QStringList& errors);

private:
    QList<Preset> allPresets_;
    QList<Preset> filteredPresets_;
    QString query_;
    QString category_;
    QFileSystemWatcher watcher_;
};

}  // namespace burnish
