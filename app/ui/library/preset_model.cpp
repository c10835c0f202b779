#include "ui/library/preset_model.h"

#include "models/library/translations.h"
#include "models/library/user_presets.h"
#include "ui/materials/thumbnail_view.h"
#include "ui/viewport/preset_mime.h"
#include "ui/widgets/controls.h"

#include <QMimeData>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>

namespace burnish {
namespace {

QString removeAccents(const QString& text) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_D).remove(accents);
}

QList<Preset> translateBuiltInPresets() {
    QList<Preset> presets = getBuiltInPresets();
    for (Preset& preset : presets) {
        for (QString* text : {&preset.material.name, &preset.category, &preset.credit})
            *text = translateLibraryText(*text);
    }
    std::ranges::sort(
        presets, {}, [](const Preset& preset) { return removeAccents(preset.category + '\n' + preset.material.name); });
    return presets;
}

}  // namespace

PresetModel::PresetModel(QObject* parent) : QAbstractListModel(parent), watcher_({getUserPresetDirectory()}) {
    // Debounces reloads, because copying a directory of presets causes a burst of change notifications.
    auto* debounceTimer = new QTimer(this);
    debounceTimer->setSingleShot(true);
    debounceTimer->setInterval(200);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, debounceTimer, qOverload<>(&QTimer::start));
    connect(debounceTimer, &QTimer::timeout, this, &PresetModel::reload);
}

QString PresetModel::getUserCategory() { return tr("My presets"); }

QStringList PresetModel::listCategories() const {
    QStringList names;
    for (const Preset& preset : allPresets_) names.append(preset.category);
    names.removeDuplicates();
    return names;
}

void PresetModel::setFilter(const QString& query, const QString& category) {
    query_ = query;
    category_ = category;
    const QStringList searchTerms = removeAccents(query).split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    filteredPresets_ = allPresets_;
    filteredPresets_.removeIf([&](const Preset& preset) {
        const QString text = removeAccents(preset.material.name + ' ' + preset.category);
        return (!category.isEmpty() && preset.category != category) ||
               !std::ranges::all_of(searchTerms,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    endResetModel();
}

void PresetModel::reload() {
    QStringList errors;
    QList<Preset> presets = readUserPresets(errors);
    for (Preset& preset : presets) preset.category = getUserCategory();
    allPresets_ = presets + translateBuiltInPresets();
    setFilter(query_, category_);
    emit reloaded(errors);
}

int PresetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(filteredPresets_.size());
}

QVariant PresetModel::data(const QModelIndex& index, int role) const {
    const Preset& item = getPreset(index);
    switch (role) {
    case Qt::DisplayRole: return item.material.name;
    case Qt::ToolTipRole:
        return escapeToolTip((tr("%1 (%2)").arg(item.material.name, item.category) + '\n' + item.credit).trimmed());
    case ThumbnailView::MaterialRole: return QVariant::fromValue(item.material);
    case ThumbnailView::KeyRole: return item.path;
    default: return {};
    }
}

Qt::ItemFlags PresetModel::flags(const QModelIndex& index) const {
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QStringList PresetModel::mimeTypes() const { return {presetMimeType}; }

QMimeData* PresetModel::mimeData(const QModelIndexList& indexes) const {
    auto* mime = new QMimeData;
    mime->setData(presetMimeType, getPreset(indexes.first()).path.toUtf8());
    return mime;
}

}  // namespace burnish
