#include "models/files/json_file.h"

#include "models/files/file_error.h"
#include "models/files/json_excerpt.h"
#include "models/files/paths.h"
#include "models/files/whole_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace burnish {
namespace {

constexpr int formatVersion = 1;

// Qt's JSON parser stores offsets in an int.
void requireParsableSize(qint64 size, const QString& path) {
    if (size > std::numeric_limits<int>::max())
        throw FileError(path, FileError::tr("its size of %1 bytes exceeds the limit of 2 GiB").arg(size));
}

QByteArray readJsonBytes(const QString& path) {
    requireParsableSize(QFileInfo(path).size(), path);
    return readWholeFile(path);
}

QJsonObject parseJson(const QByteArray& content, const QString& path) {
    const QByteArray text = stripByteOrderMark(content);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(error.offset).count('\n') + 1;
        throw FileError(path, FileError::tr("it is not valid JSON (line %1: %2)").arg(line).arg(error.errorString()));
    }
    return document.object();
}

bool hasNewerVersion(const QJsonObject& object) { return object["version"].toDouble() > formatVersion; }

bool isNewerVersionFile(const QString& path) {
    try {
        return hasNewerVersion(parseJson(readJsonBytes(path), path));
    } catch (const FileError&) {
        return false;
    }
}

// Qt writes each array element on its own line. JSON strings contain no raw line breaks, so they are unaffected.
QByteArray collapseNumberArrays(const QByteArray& json) {
    static const QRegularExpression atBracket(R"((?<=\[)\n *(?=[-\d])|(?<=\d)\n *(?=\]))");
    static const QRegularExpression betweenNumbers(R"((?<=\d,)\n *(?=[-\d]))");
    return QString::fromUtf8(json).remove(atBracket).replace(betweenNumbers, " ").toUtf8();
}

}  // namespace

QStringList readJsonText(const QByteArray& text, const QString& path, const QString& format,
                         const JsonFields::Describe& describe) {
    QJsonObject object = parseJson(text, path);
    if (object.value("format") != format)
        throw FileError(path, FileError::tr("its “format” is not “%1” (actual value: %2)")
                                  .arg(format, formatJsonExcerpt(object.value("format"))));
    if (hasNewerVersion(object)) {
        throw FileError(path, FileError::tr("it was saved by a newer version of Burnish (format %1; this one reads %2)")
                                  .arg(object["version"].toDouble())
                                  .arg(formatVersion));
    }
    if (object["version"].toInt() < 1)
        throw FileError(path, FileError::tr("its “version” is not a positive integer (actual value: %1)")
                                  .arg(formatJsonExcerpt(object.value("version"))));
    object.remove("format");
    object.remove("version");
    return JsonFields::readObject(path, object, describe);
}

QByteArray writeJsonText(const QString& path, const QString& format, const JsonFields::Describe& describe) {
    QJsonObject object = JsonFields::writeObject(path, describe);
    object["format"] = format;
    object["version"] = formatVersion;
    const QByteArray text = QJsonDocument(object).toJson();
    requireParsableSize(text.size(), path);
    return collapseNumberArrays(text);
}

QStringList readJsonFile(const QString& path, const QString& format, const JsonFields::Describe& describe) {
    return readJsonText(readJsonBytes(path), path, format, describe);
}

void requireNoNewerVersion(const QString& path) {
    if (isNewerVersionFile(path)) {
        throw FileError(path, FileError::tr("it was saved by a newer version of Burnish; choose another name"));
    }
}

void writeJsonFile(const QString& path, const QString& format, const JsonFields::Describe& describe) {
    requireNoNewerVersion(path);
    writeWholeFile(resolvePath(path), writeJsonText(path, format, describe));
}

}  // namespace burnish
