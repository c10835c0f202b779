// Words, numbers and lines of the text formats, whatever the locale and the line ends.
#pragma once

#include <QByteArray>
#include <QString>

#include <optional>
#include <string_view>

namespace burnish {

inline bool isBlank(char character) { return static_cast<unsigned char>(character) <= ' '; }
inline std::string_view textOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}
inline QString decoded(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }
inline QByteArray& operator<<(QByteArray& bytes, std::string_view text) { return bytes.append(QByteArrayView(text)); }

std::string_view trimmed(std::string_view text);
// Cuts at a `#`, unless that is part of a number such as 1.#INF.
std::string_view withoutComment(std::string_view line);
// The keyword is given in lower case, and matches in any.
bool isKeyword(std::string_view word, std::string_view keyword);

// These two remove what they return from the text. A word is empty only at the end.
std::string_view takeWord(std::string_view& text);
std::string_view takeLine(std::string_view& text);
// A line of OBJ or MTL, joined in `storage` with those that backslashes continue it on. Adds them to `lineNumber`.
std::string_view takeStatement(std::string_view& text, std::string& storage, qint64& lineNumber);

// A name may hold a `#`, as in "Material #25", so only one that stands alone starts a comment.
inline std::string_view nameIn(std::string_view text) { return trimmed(text.substr(0, text.find(" # "))); }

// Also takes a plus sign, a decimal or trailing comma, and the ways in which C libraries print what is not a number.
std::optional<double> toNumber(std::string_view word);
// What a `data:` URL holds in Base64. Any other URL gives nothing.
std::optional<QByteArray> dataIn(const QString& url);
// Appends a space and the number, as exactly as a float holds it.
void appendNumber(QByteArray& text, double number);

}  // namespace burnish
