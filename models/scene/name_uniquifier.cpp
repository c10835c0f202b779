#include "models/scene/name_uniquifier.h"

#include <utility>

namespace burnish {

NameUniquifier::NameUniquifier(Qt::CaseSensitivity sensitivity, QString pattern)
    : sensitivity_(sensitivity), pattern_(std::move(pattern)) {}

void NameUniquifier::reserveName(const QString& name) {
    if (const QString key = makeKey(name); !lastNumbers_.contains(key)) lastNumbers_.insert(key, 0);
}

QString NameUniquifier::makeUnique(const QString& name) {
    const QString key = makeKey(name);
    QString uniqueName = name;
    if (lastNumbers_.value(key) > 0) {
        while (lastNumbers_.contains(makeKey(uniqueName)))
            uniqueName = pattern_.arg(name, QString::number(++lastNumbers_[key]));
    }
    lastNumbers_[makeKey(uniqueName)] = 1;
    return uniqueName;
}

QString NameUniquifier::makeKey(const QString& name) const {
    return sensitivity_ == Qt::CaseSensitive ? name : name.toCaseFolded();
}

}  // namespace burnish
