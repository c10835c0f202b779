#include "text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace burnish {

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view withoutComment(std::string_view line) {
    std::size_t mark = line.find('#');
    while (mark != std::string_view::npos && mark > 0 && line[mark - 1] == '.') mark = line.find('#', mark + 1);
    return line.substr(0, mark);
}

bool isKeyword(std::string_view word, std::string_view keyword) {
    return std::ranges::equal(word, keyword, {}, [](char c) { return c >= 'A' && c <= 'Z' ? c + 'a' - 'A' : c; });
}

std::string_view takeWord(std::string_view& text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    std::size_t length = 0;
    while (length < text.size() && !isBlank(text[length])) ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

std::string_view takeLine(std::string_view& text) {
    // find() is far quicker than a loop. The window keeps it from searching a whole file for an end that it never uses.
    constexpr std::size_t window = 256;
    std::size_t length = 0;
    for (std::size_t found = window; found == window; length += found) {
        std::string_view piece = text.substr(length, window);
        piece = piece.substr(0, piece.find('\n'));
        found = piece.substr(0, piece.find('\r')).size();
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(length);
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

std::string_view takeStatement(std::string_view& text, std::string& storage, qint64& lineNumber) {
    storage.clear();
    for (;;) {
        const std::string_view line = trimmed(takeLine(text));
        ++lineNumber;
        if (!line.ends_with('\\') || line.starts_with('#')) return storage.empty() ? line : storage.append(line);
        storage.append(line).back() = ' ';
    }
}

std::optional<double> toNumber(std::string_view word) {
    if (word.ends_with(',')) word.remove_suffix(1);
    if (word.starts_with('+')) word.remove_prefix(1);
    double number = 0;
    const char* end = std::to_address(word.end());
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, number);
    if (error == std::errc::invalid_argument) return std::nullopt;
    if (error != std::errc()) {
        const bool tiny = word.contains("e-") || word.contains("E-");
        return tiny ? 0 : NAN;
    }
    if (stop == end) return number;
    if (*stop == '#') return NAN;
    if (*stop != ',') return std::nullopt;
    std::string withPoint(word);
    withPoint[stop - word.data()] = '.';
    return std::ranges::count(word, ',') == 1 && !word.contains('.') ? toNumber(withPoint) : std::nullopt;
}

std::optional<QByteArray> dataIn(const QString& url) {
    if (!url.startsWith("data:")) return std::nullopt;
    return QByteArray::fromBase64(QStringView(url).mid(url.indexOf(',') + 1).toLatin1());
}

void appendNumber(QByteArray& text, double number) {
    std::array<char, 32> digits{' '};
    const char* end = std::to_chars(&digits[1], digits.data() + digits.size(), static_cast<float>(number)).ptr;
    text << std::string_view(digits.data(), end);
}

}  // namespace burnish
