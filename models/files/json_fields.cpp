#include "models/files/json_fields.h"

#include "models/files/edit_distance.h"
#include "models/files/file_error.h"
#include "models/files/json_excerpt.h"
#include "models/files/paths.h"

#include <array>
#include <charconv>
#include <cmath>
#include <ranges>
#include <utility>
#include <vector>

namespace burnish {

double toJsonNumber(float value) {
    value = std::isnan(value) ? 0 : std::clamp(value, Range().min, Range().max);
    std::array<char, 32> text{};
    double shortest = 0;
    std::from_chars(text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr, shortest);
    return static_cast<float>(shortest) == value ? shortest : value;
}

JsonFields::JsonFields(QString path, bool reading, QJsonObject object, QString keyPath)
    : path_(std::move(path)), reading_(reading), object_(std::move(object)), keyPath_(std::move(keyPath)) {}

QJsonObject JsonFields::writeObject(const QString& path, const Describe& describe) {
    JsonFields fields(path, false, {}, {});
    describe(fields);
    return fields.object_;
}

QStringList JsonFields::readObject(const QString& path, const QJsonObject& object, const Describe& describe) {
    JsonFields fields(path, true, object, {});
    describe(fields);
    return fields.listUnknownKeys();
}

bool JsonFields::hasKey(const char* key) {
    validKeys_ << key;
    return object_.contains(key);
}

QStringList JsonFields::listUnknownKeys() const {
    QStringList warnings;
    if (!reading_ || validKeys_.isEmpty()) return nestedWarnings_;
    for (const QString& key : object_.keys()) {
        if (validKeys_.contains(key)) continue;
        constexpr qsizetype maxKeyLength = 80;
        const QString truncatedKey = key.left(maxKeyLength);
        const QString nearest = std::ranges::min(
            validKeys_, {}, [&](const QString& valid) { return computeEditDistance(truncatedKey, valid); });
        warnings << tr("The unknown key “%1” is ignored. The nearest valid key is “%2”.")
                        .arg(keyPath_ + truncatedKey, nearest);
    }
    return warnings + nestedWarnings_;
}

void JsonFields::throwInvalidValue(const char* key, const QString& expected) const {
    if (!object_.contains(key)) throw FileError(path_, tr("“%1” must be %2").arg(keyPath_ + key, expected));
    throw FileError(
        path_,
        tr("“%1” must be %2 (actual value: %3)").arg(keyPath_ + key, expected, formatJsonExcerpt(object_.value(key))));
}

QJsonValue JsonFields::getTypedValue(const char* key, QJsonValue::Type type) const {
    const QJsonValue value = object_.value(key);
    if (value.type() == type) return value;
    switch (type) {
    case QJsonValue::Bool: throwInvalidValue(key, tr("true or false"));
    case QJsonValue::String: throwInvalidValue(key, tr("a string in quotes"));
    case QJsonValue::Array: throwInvalidValue(key, tr("a list in square brackets"));
    default: throwInvalidValue(key, tr("an object in braces"));
    }
}

void JsonFields::mapField(const char* key, bool& value) {
    if (!reading_) object_[key] = value;
    if (reading_ && hasKey(key)) value = getTypedValue(key, QJsonValue::Bool).toBool();
}

void JsonFields::mapField(const char* key, QString& value) {
    if (!reading_ && !value.isEmpty()) object_[key] = value;
    if (reading_ && hasKey(key)) value = getTypedValue(key, QJsonValue::String).toString();
}

void JsonFields::mapRawObject(const char* key, QJsonObject& value) {
    if (!reading_) object_[key] = value;
    if (reading_ && hasKey(key)) value = getTypedValue(key, QJsonValue::Object).toObject();
}

void JsonFields::mapField(const char* key, int& value, Range range) {
    auto number = static_cast<float>(value);
    mapField(key, number, range);
    value = static_cast<int>(std::lround(number));
}

void JsonFields::mapNumbers(const char* key, std::span<float> values, Range range) {
    if (!reading_) {
        QJsonArray array;
        for (const float value : values) array << toJsonNumber(value);
        object_[key] = values.size() == 1 ? array.at(0) : QJsonValue(array);
        return;
    }
    if (!hasKey(key)) return;
    const QJsonArray array = values.size() == 1 ? QJsonArray{object_.value(key)} : object_.value(key).toArray();
    for (qsizetype i = 0; i < std::ssize(values); ++i) {
        if (array.size() != std::ssize(values) || !array[i].isDouble()) {
            throwInvalidValue(key, values.size() == 1 ? tr("a number") : tr("a list of %1 numbers").arg(values.size()));
        }
        values[i] = static_cast<float>(array[i].toDouble());
        if (values[i] < range.min || values[i] > range.max)
            throwInvalidValue(key, tr("from %1 to %2").arg(range.min).arg(range.max));
    }
}

void JsonFields::mapColor(const char* key, Color& value) {
    const bool withoutAlpha = reading_ && object_.value(key).toArray().size() == 3;
    if (withoutAlpha) value.a = 1;
    mapNumbers(key, {&value.x, withoutAlpha ? 3U : 4U});
}

void JsonFields::mapStrings(const char* key, QStringList& values) {
    if (!reading_ && !values.isEmpty()) object_[key] = QJsonArray::fromStringList(values);
    if (!reading_ || !hasKey(key)) return;
    values.clear();
    for (const QJsonArray items = getTypedValue(key, QJsonValue::Array).toArray(); const auto& item : items) {
        if (!item.isString()) throwInvalidValue(key, tr("a list of strings in quotes"));
        values << item.toString();
    }
}

QString JsonFields::convertPath(const QString& path) const {
    if (path.isEmpty() || path_.isEmpty()) return path;
    return reading_ ? resolveStoredPath(path, path_) : makeStoredPath(path, path_);
}

void JsonFields::mapPath(const char* key, QString& value) {
    QString stored = convertPath(value);
    mapField(key, stored);
    if (reading_ && hasKey(key)) value = convertPath(stored);
}

void JsonFields::mapPaths(const char* key, QStringList& values) {
    QStringList stored = values;
    if (reading_) mapStrings(key, stored);
    for (QString& item : stored) item = convertPath(item);
    if (reading_) {
        values = stored;
    } else {
        mapStrings(key, stored);
    }
}

qsizetype JsonFields::mapNameIndex(const char* key, qsizetype current, const QStringList& names) {
    QString name = names[current];
    mapField(key, name);
    const auto match = std::ranges::find_if(
        names, [&](const QString& option) { return option.compare(name.trimmed(), Qt::CaseInsensitive) == 0; });
    if (match == names.end()) throwInvalidValue(key, tr("one of these: %1").arg(names.join(", ")));
    return match - names.begin();
}

void JsonFields::mapGroup(const char* key, const Describe& describe) {
    if (reading_ && !hasKey(key)) return;
    JsonFields inner(path_, reading_, reading_ ? getTypedValue(key, QJsonValue::Object).toObject() : QJsonObject(),
                     keyPath_ + key + '.');
    describe(inner);
    nestedWarnings_ << inner.listUnknownKeys();
    if (!reading_) object_[key] = inner.object_;
}

void JsonFields::mapGroupArray(const char* key, qsizetype count,
                               const std::function<void(JsonFields&, qsizetype)>& describe) {
    if (reading_ && !hasKey(key)) return;
    const QJsonArray stored = object_.value(key).toArray();
    QJsonArray written;
    for (qsizetype i = 0; i < count; ++i) {
        if (reading_ && !stored[i].isObject()) throwInvalidValue(key, tr("a list of objects"));
        JsonFields inner(path_, reading_, stored[i].toObject(), keyPath_ + key + QString("[%1].").arg(i));
        describe(inner, i);
        nestedWarnings_ << inner.listUnknownKeys();
        if (!reading_) written << inner.object_;
    }
    if (!reading_) object_[key] = written;
}

}  // namespace burnish
