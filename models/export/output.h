#pragma once

#include "models/export/names.h"
#include "models/files/file_error.h"
#include "models/files/progress.h"
#include "models/scene/mesh.h"
#include "models/scene/name_uniquifier.h"
#include "models/scene/texture.h"

#include <QIODevice>
#include <QSet>

#include <charconv>
#include <span>

namespace burnish {

// Formats one row of a long list directly into a buffer. Numbers use the shortest form that round-trips, regardless of
// the locale.
class Row {
public:
    static constexpr std::size_t maxLength = 192;

    explicit Row(char* cursor) : cursor_(cursor) {}

    char* end() const { return cursor_; }

    template <class T>
    Row& operator<<(const T& value) {
        if constexpr (std::is_same_v<T, char>) {
            *cursor_++ = value;
        } else if constexpr (std::is_arithmetic_v<T>) {
            cursor_ = std::to_chars(cursor_, cursor_ + maxLength, value).ptr;
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            for (const char character : std::string_view(value)) *cursor_++ = character;
        } else {
            for (int i = 0; i < T::length(); ++i) (i == 0 ? *this : *this << ' ') << value[i];
        }
        return *this;
    }

private:
    char* cursor_;
};

// Formats a scalar, or the components of a vector separated by spaces.
template <class T>
QString formatNumbers(const T& value) {
    std::array<char, 2 * Row::maxLength> text{};
    Row(text.data()) << value;
    return text.data();
}

struct SideFile {
    QString name;  // Relative to the directory of the main file.
    QByteArray content;
};

// The destination of an export: the main file and its side files. The functions throw FileError or Cancelled.
class Output {
public:
    // `path` is empty for the clipboard, which cannot have side files. `imagePaths` lists the texture files in use.
    Output(QIODevice& device, QString path, const Progress& progress, QSet<QString> imagePaths);

    QIODevice& device() const { return device_; }
    const QString& path() const { return path_; }
    bool isFile() const { return !path_.isEmpty(); }
    // Returns the sanitized file name without its suffix, for use as the prefix of side file names.
    QString getFileStem() const;

    // Returns an error that names the file, or the clipboard.
    FileError makeError(const QString& cause) const {
        return {isFile() ? path_ : FileError::tr("The clipboard"), cause};
    }

    void write(QByteArrayView bytes);

    // Progress is counted in rows.
    void setExpectedRowCount(std::size_t count) { expectedRowCount_ = count; }
    void advanceProgress(std::size_t count);

    // Calls fill(Row&, index) in parallel, and writes the rows in index order.
    template <class Fill>
    void writeRows(std::size_t count, Fill fill) {
        writeChunks(count, [&](char* cursor, std::size_t first, std::size_t last) {
            Row row(cursor);
            for (std::size_t i = first; i < last; ++i) fill(row, i);
            return row.end();
        });
    }

    // Writes all components of `values`, delimited by `separator`.
    template <class T>
    void writeList(const std::vector<T>& values, char separator) {
        using Number = T::value_type;
        writeNumbers(std::span(reinterpret_cast<const Number*>(values.data()), values.size() * T::length()),
                     T::length(), separator);
    }
    void writeIndices(const Mesh& mesh, char separator) {
        writeNumbers(std::span(mesh.indices), static_cast<std::size_t>(mesh.primitive), separator);
    }

    void addSideFile(const QString& name, const QByteArray& content) { sideFiles_.append({name, content}); }
    const QList<SideFile>& sideFiles() const { return sideFiles_; }

    // Adds the texture's image as a side file in a subdirectory, once per image, and returns its relative path. For the
    // clipboard, returns the texture's current path.
    QString addImage(const Texture& texture);
    // Like addImage(), but returns a URL. For the clipboard, that is a data URL.
    QString addImageUrl(const Texture& texture);

private:
    using FillChunk = std::function<char*(char* cursor, std::size_t first, std::size_t last)>;

    void writeChunks(std::size_t count, const FillChunk& fill);

    template <class Number>
    void writeNumbers(std::span<const Number> numbers, std::size_t numbersPerRow, char separator) {
        writeRows(numbers.size() / numbersPerRow, [&](Row& row, std::size_t index) {
            for (std::size_t i = index * numbersPerRow; i < (index + 1) * numbersPerRow; ++i) {
                if (i > 0) row << separator;
                row << numbers[i];
            }
        });
    }

    QIODevice& device_;
    QString path_;
    const Progress& progress_;
    QSet<QString> imagePaths_;
    std::size_t expectedRowCount_ = 0;
    std::size_t writtenRowCount_ = 0;
    int reportedPercent_ = 0;
    QList<SideFile> sideFiles_;
    QHash<const TextureImage*, QString> imageSideFileNames_;
    NameUniquifier imageNames_{Qt::CaseInsensitive};
};

QString makeDataUrl(const QString& mimeType, const QByteArray& content);
// Percent-encodes the relative path `path`.
QString encodeRelativeUrl(const QString& path);

}  // namespace burnish
