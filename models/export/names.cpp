#include "models/export/names.h"

#include <QRegularExpression>

namespace burnish {

QString sanitizeDisplayName(const QString& name, const QString& fallback) {
    constexpr qsizetype maxLength = 200;
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\x{FFFE}\x{FFFF}])");
    // Truncation may split a surrogate pair. The UTF-8 round trip eliminates the unpaired surrogate.
    const QString sanitized = QString::fromUtf8(name.left(maxLength).toUtf8()).replace(control, " ").trimmed();
    return sanitized.isEmpty() ? fallback : sanitized;
}

QString toNameToken(const QString& name) {
    static const QRegularExpression disallowed(R"(^[-.]|[^-.\p{L}\p{M}\p{Nd}])");
    return QString(name).replace(disallowed, "_");
}

QString toAsciiIdentifier(const QString& name) {
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression disallowed("[^A-Za-z0-9]+");
    return name.normalized(QString::NormalizationForm_KD).remove(accent).replace(disallowed, "_");
}

QString extractFileName(const QString& path) {
    return path.sliced(std::max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

}  // namespace burnish
