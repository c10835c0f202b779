#pragma once

#include <QJsonArray>
#include <QJsonDocument>

namespace burnish {

// Formats `value` as compact JSON for an error message, and elides the end of a long text. Undefined gives "null".
inline QString formatJsonExcerpt(const QJsonValue& value) {
    constexpr qsizetype maxLength = 60;
    // QJsonDocument serializes only arrays and objects.
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    const QString text = QString::fromUtf8(array.sliced(1, array.size() - 2));
    return text.size() > maxLength ? text.first(maxLength) + QChar(u'…') : text;
}

}  // namespace burnish
