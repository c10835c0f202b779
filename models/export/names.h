// Sanitizes user-supplied names for use in exported files.
#pragma once

#include <QString>

namespace burnish {

// Replaces control characters with spaces and truncates `name` to 200 characters. Returns `fallback` if the result is
// empty.
QString sanitizeDisplayName(const QString& name, const QString& fallback);

// Replaces all but letters, digits, hyphens and dots with underscores, for use as a token or a file name.
QString toNameToken(const QString& name);

// Removes accents, and replaces characters that are invalid in a C identifier with underscores.
QString toAsciiIdentifier(const QString& name);

// The last component of a POSIX or Windows path.
QString extractFileName(const QString& path);

}  // namespace burnish
