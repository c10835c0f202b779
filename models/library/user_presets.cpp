#include "models/library/user_presets.h"

#include "models/files/file_error.h"
#include "models/files/paths.h"
#include "models/files/whole_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace burnish {

QString getUserPresetDirectory() {
    const QString directory = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
    QDir().mkpath(directory);
    return directory;
}

QString getUserPresetPath(const QString& name) {
    return getUserPresetDirectory() + '/' + escapeFileName(name) + '.' + presetSuffix;
}

QList<Preset> readPresetDirectory(const QString& path, QStringList& problems) {
    QList<Preset> presets;
    const QDir directory(makeAbsolutePath(path), "*." + presetSuffix, QDir::Name | QDir::IgnoreCase, QDir::Files);
    for (const QFileInfo& file : directory.entryInfoList()) {
        try {
            QStringList warnings;
            presets.append(readPreset(file.filePath(), &warnings));
            for (const QString& warning : std::as_const(warnings))
                problems << FileError(file.filePath(), warning).message();
        } catch (const FileError& error) {
            problems.append(error.message());
        }
    }
    return presets;
}

int addUserPresets(const QList<Material>& materials) {
    // A file name is limited to 255 bytes, and a character takes up to three.
    constexpr int maxNameLength = 75;
    int addedCount = 0;
    for (const Material& material : materials) {
        Preset preset{material};
        for (int number = 2;; ++number) {
            const QString path = getUserPresetPath(preset.material.name.right(maxNameLength));
            const QByteArray text = serializePreset(preset);
            if (!QFile::exists(path)) {
                writeWholeFile(path, text);
                ++addedCount;
                break;
            }
            if (QFileInfo(path).size() == text.size() && readWholeFile(path) == text) break;
            preset.material.name = QString("%1 (%2)").arg(material.name, QString::number(number));
        }
    }
    return addedCount;
}

QString escapeFileName(const QString& name) {
    QString escaped;
    for (const QChar character : name) {
        const bool unsafe = character < u' ' || QStringView(uR"(/\:*?"<>|%)").contains(character) ||
                            (character == u'.' && escaped.isEmpty());
        escaped += unsafe ? QString::fromLatin1(QUrl::toPercentEncoding(character, {}, ".")) : QString(character);
    }
    return escaped;
}

}  // namespace burnish
