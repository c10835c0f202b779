#include "off.h"

#include "text.h"

#include <cmath>
#include <span>

namespace burnish {
namespace {

using OffWords = std::vector<std::string_view>;

// The words of the next line that has any. There are none at the end.
OffWords takeOffLine(std::string_view& text) {
    OffWords words;
    while (words.empty() && !text.empty()) {
        std::string_view line = withoutComment(takeLine(text));
        for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) words.push_back(word);
    }
    return words;
}

// A colour is in bytes if it is written in whole numbers, and from 0 to 1 otherwise. Without one, it is white.
void appendOffColor(QByteArray& ply, std::span<const std::string_view> words) {
    if (words.size() < 3) words = {};
    const bool inBytes =
        std::ranges::none_of(words, [](auto word) { return word.find('.') != std::string_view::npos; });
    for (std::size_t i = 0; i < 4; ++i)
        appendNumber(ply, i < words.size() ? toNumber(words[i]).value_or(0) / (inBytes ? 255 : 1) : 1);
}

struct OffHeader {
    QString prefix;  // Of the keyword, such as the C of COFF.
    OffWords counts;
};

// The keyword may be left out, or run into the first count.
OffHeader takeOffHeader(std::string_view& text) {
    OffWords words = takeOffLine(text);
    const std::size_t at = words.empty() ? std::string_view::npos : words[0].find("OFF");
    if (at == std::string_view::npos) return {{}, words};
    const QString prefix = decoded(words[0].substr(0, at));
    words[0].remove_prefix(at + 3);
    if (words[0].empty()) words.erase(words.begin());
    return {prefix, words.empty() ? takeOffLine(text) : words};
}

bool anyFaceHasColor(std::string_view faces) {
    for (OffWords words = takeOffLine(faces); !words.empty(); words = takeOffLine(faces)) {
        if (static_cast<double>(words.size()) >= toNumber(words[0]).value_or(NAN) + 4) return true;
    }
    return false;
}

QByteArray floatProperties(const QByteArray& names) {
    QByteArray properties;
    for (const QByteArray& name : names.split(' ')) properties += "property float " + name + '\n';
    return properties;
}

}  // namespace

QByteArray offAsPly(const QByteArray& content, const ImportJob& job) {
    std::string_view text = textOf(content);
    const OffHeader header = takeOffHeader(text);
    const auto count = [&](const OffWords& words, std::size_t i) {
        const double value = i < words.size() ? toNumber(words[i]).value_or(-1) : -1;
        if (value >= 0 && value <= static_cast<double>(content.size())) return static_cast<std::size_t>(value);
        job.fail(ImportJob::tr("it is cut short, or not an OFF model"));
    };
    const std::size_t vertices = count(header.counts, 0);
    const std::size_t faces = count(header.counts, 1);
    const bool hasNormals = header.prefix.contains('N');
    const bool hasColors = header.prefix.contains('C');
    const bool hasUvs = header.prefix.startsWith("ST");

    QByteArray data;
    const auto copy = [&](const OffWords& words, std::size_t size) {
        if (words.size() < size) job.fail(ImportJob::tr("it is cut short: it announces more than it holds"));
        for (std::size_t i = 0; i < size; ++i) data.append(' ') << words[i];
        return std::span(words).subspan(size);
    };
    for (std::size_t i = 0; i < vertices; ++i) {
        const OffWords words = takeOffLine(text);
        const std::span rest = copy(words, hasNormals ? 6 : 3);
        const std::size_t uvSize = hasUvs ? std::min<std::size_t>(2, rest.size()) : 0;
        if (hasUvs) copy({rest.end() - std::ptrdiff_t(uvSize), rest.end()}, 2);
        if (hasColors) appendOffColor(data, rest.first(rest.size() - uvSize));
        data << "\n";
    }
    const bool hasFaceColors = anyFaceHasColor(text);
    for (std::size_t i = 0; i < faces; ++i) {
        const OffWords words = takeOffLine(text);
        const std::span rest = copy(words, 1 + count(words, 0));
        if (hasFaceColors) appendOffColor(data, rest);
        data << "\n";
    }

    const QByteArray colors = floatProperties("red green blue alpha");
    QByteArray ply = "ply\nformat ascii 1.0\nelement vertex " + QByteArray::number(qint64(vertices)) + '\n';
    ply += floatProperties(hasNormals ? "x y z nx ny nz" : "x y z");
    if (hasUvs) ply += floatProperties("s t");
    if (hasColors) ply += colors;
    ply += "element face " + QByteArray::number(qint64(faces)) + "\nproperty list int int vertex_indices\n";
    if (hasFaceColors) ply += colors;
    return ply + "end_header\n" + data;
}

}  // namespace burnish
