#pragma once

#include "models/scene/parameter.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <functional>
#include <span>

namespace burnish {

// Returns the double with the shortest decimal form that converts back to `value` exactly. JSON has only finite
// numbers, so an infinity is clamped and NaN becomes 0.
double toJsonNumber(float value);

// A bidirectional JSON serializer: one function describes a type for both reading and writing. In reading, a missing
// key leaves the value unchanged, and an invalid value throws a FileError that names the key.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    using Describe = std::function<void(JsonFields&)>;

    // `path` is the file that contains the object. If it is empty, stored paths stay absolute.
    static QJsonObject writeObject(const QString& path, const Describe& describe);
    // Returns a warning for each key of `object` that `describe` did not map.
    static QStringList readObject(const QString& path, const QJsonObject& object, const Describe& describe);

    bool isReading() const { return reading_; }
    // For a key whose value may have one of several types.
    const QJsonObject& object() const { return object_; }

    void mapField(const char* key, bool& value);
    void mapField(const char* key, QString& value);
    void mapField(const char* key, int& value, Range range);
    void mapField(const char* key, float& value, Range range = {}) { mapNumbers(key, {&value, 1}, range); }
    void mapField(const char* key, glm::vec3& value) { mapNumbers(key, {&value.x, 3}); }
    void mapNumbers(const char* key, std::span<float> values, Range range = {});
    // Accepts three or four components. With three, alpha is 1.
    void mapColor(const char* key, Color& value);
    void mapStrings(const char* key, QStringList& values);
    // A path is absolute in memory, and relative in the file.
    void mapPath(const char* key, QString& value);
    void mapPaths(const char* key, QStringList& values);
    // Copies a JSON object without interpreting it.
    void mapRawObject(const char* key, QJsonObject& value);
    void mapGroup(const char* key, const Describe& describe);

    // Maps an index into `names`, which is stored as the name. Returns the resulting index.
    qsizetype mapNameIndex(const char* key, qsizetype current, const QStringList& names);

    template <class Enum>
    void mapEnum(const char* key, Enum& value, std::initializer_list<std::pair<Enum, const char*>> options) {
        QStringList names;
        for (const auto& option : options) names << option.second;
        const auto current = std::ranges::find(options, value, &std::pair<Enum, const char*>::first);
        value = options.begin()[mapNameIndex(key, current - options.begin(), names)].first;
    }

    // An empty optional is written as null.
    template <class T, class DescribeValue>
    void mapOptional(const char* key, std::optional<T>& value, DescribeValue describe) {
        if (reading_ && !hasKey(key)) return;
        if (reading_) value = object_.value(key).isNull() ? std::nullopt : std::optional(T{});
        if (value) {
            mapGroup(key, [&](JsonFields& fields) { describe(fields, *value); });
        } else {
            object_[key] = QJsonValue::Null;
        }
    }

    template <class T, class DescribeItem>
    void mapList(const char* key, QList<T>& items, DescribeItem describe) {
        if (reading_ && object_.contains(key)) items = QList<T>(getTypedValue(key, QJsonValue::Array).toArray().size());
        mapGroupArray(key, items.size(), [&](JsonFields& fields, qsizetype i) { describe(fields, items[i]); });
    }

    [[noreturn]] void throwInvalidValue(const char* key, const QString& expected) const;

private:
    JsonFields(QString path, bool reading, QJsonObject object, QString keyPath);

    // Also records `key` as valid.
    bool hasKey(const char* key);
    // The warnings for this object and those nested in it.
    QStringList listUnknownKeys() const;
    QJsonValue getTypedValue(const char* key, QJsonValue::Type type) const;
    void mapGroupArray(const char* key, qsizetype count, const std::function<void(JsonFields&, qsizetype)>& describe);
    QString convertPath(const QString& path) const;

    QString path_;
    bool reading_;
    QJsonObject object_;
    QString keyPath_;  // The keys of the enclosing objects, for error messages.
    QStringList validKeys_;
    QStringList nestedWarnings_;
};

}  // namespace burnish
