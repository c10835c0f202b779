#include "fuzz/json_mutation.h"
#include "support/rng.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace burnish::test {
namespace {

class JsonMutator {
public:
    JsonMutator(QJsonObject root, unsigned seed) : root_(std::move(root)), rng_(seed) {}

    QJsonObject mutateRoot() { return mutateValue(root_).toObject(); }

private:
    QJsonValue mutateValue(const QJsonValue& value) {
        if (QJsonObject object = value.toObject(); !object.isEmpty()) {
            const QString key = object.keys()[rng_.pickInt(object.size())];
            object.insert(key, mutateOrRemoveValue(object.value(key)));
            return object;
        }
        QJsonArray array = value.toArray();
        if (array.isEmpty()) return pickReplacement(value);
        const qsizetype i = rng_.pickInt(array.size());
        const QJsonValue item = rng_.isOneIn(8) ? array.at(i) : mutateOrRemoveValue(array.takeAt(i));
        if (!item.isUndefined()) array.insert(i, item);
        return array;
    }

    QJsonValue mutateOrRemoveValue(const QJsonValue& value) {
        if (rng_.isOneIn(16)) return QJsonValue::Undefined;
        return rng_.isOneIn(12) ? pickReplacement({}) : mutateValue(value);
    }

    QJsonValue pickReplacement(const QJsonValue& value) {
        static const QJsonArray numbers{0,   1,    -1,    0.5,   2,         3,          4,    90,     128,     180,
                                        255, 5121, 1e-45, 1e-20, 9e6 + 0.1, 2147483647, 1e20, 3.4e38, -3.4e38, 1e39};
        static const QJsonArray nonNumbers{true,   false, QJsonValue(), "",           " ",
                                           "../a", "%1",  QJsonArray(), QJsonObject()};
        if (value.isDouble()) return numbers.at(rng_.pickInt(numbers.size()));
        if (value.isBool()) return !value.toBool();
        return rng_.isOneIn(2) ? nonNumbers.at(rng_.pickInt(nonNumbers.size())) : pickSubtree(root_);
    }

    QJsonValue pickSubtree(const QJsonValue& value) {
        const QJsonObject object = value.toObject();
        const QJsonArray array = value.toArray();
        if (object.size() + array.size() == 0 || rng_.isOneIn(6)) return value;
        return pickSubtree(array.isEmpty() ? object[object.keys()[rng_.pickInt(object.size())]]
                                           : array[rng_.pickInt(array.size())]);
    }

    QJsonObject root_;
    Rng rng_;
};

}  // namespace

std::optional<QByteArray> mutateJson(const QByteArray& text, unsigned seed) {
    const QJsonObject root = QJsonDocument::fromJson(text).object();
    if (root.isEmpty()) return std::nullopt;
    return QJsonDocument(JsonMutator(root, seed).mutateRoot()).toJson(QJsonDocument::Compact);
}

}  // namespace burnish::test
