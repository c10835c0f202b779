#pragma once

#include <QHash>
#include <QString>

namespace burnish {

// Makes names unique by numbering their repetitions, starting at 2.
class NameUniquifier {
public:
    // In `pattern`, %1 is the name and %2 is the number.
    explicit NameUniquifier(Qt::CaseSensitivity sensitivity = Qt::CaseSensitive, QString pattern = "%1_%2");

    // Prevents makeUnique() from generating `name` for another name. The first makeUnique(name) still returns it.
    void reserveName(const QString& name);

    // Returns `name` on its first use, and a numbered name after that.
    QString makeUnique(const QString& name);

private:
    QString makeKey(const QString& name) const;

    Qt::CaseSensitivity sensitivity_;
    QString pattern_;
    QHash<QString, int> lastNumbers_;  // By key. 0 for a name that is reserved but unused.
};

}  // namespace burnish
