#include "models/export/export_format.h"

#include "models/export/formats/table.h"

#include <QFileInfo>

#include <algorithm>

#define BURNISH_LIST_FORMAT(function) function(),

namespace burnish {

const QList<ExportFormat>& getExportFormats() {
    static const QList<ExportFormat> formats{BURNISH_EXPORT_FORMATS(BURNISH_LIST_FORMAT)};
    return formats;
}

const ExportFormat* findExportFormat(const QString& path) {
    const auto found = std::ranges::find(getExportFormats(), QFileInfo(path).suffix().toLower(), &ExportFormat::suffix);
    return found == getExportFormats().end() ? nullptr : &*found;
}

}  // namespace burnish
