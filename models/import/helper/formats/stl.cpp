#include "stl.h"

#include "format.h"
#include "models/files/whole_file.h"
#include "survey.h"
#include "text.h"

#include <QtEndian>

namespace burnish {
namespace {

constexpr qsizetype stlHeaderSize = 84;
constexpr qsizetype stlFacetSize = 50;

// Negative if there is no whole header.
qint64 announcedFacets(const QByteArray& start) {
    return start.size() < stlHeaderSize ? -1 : qint64{qFromLittleEndian<quint32>(start.constData() + 80)};
}

class StlFormat : public Format {
public:
    using Format::Format;

    // A facet's normal only repeats what its corners say, and is often wrong.
    bool hasVertexNormals() const override { return false; }

    std::optional<QByteArray> repair(const QByteArray& content) override {
        if (isBinaryStl(content, content.size())) return std::nullopt;
        const qint64 facets = announcedFacets(content);
        const qint64 binarySize = stlHeaderSize + facets * stlFacetSize;

        // A binary file may also start with "solid", but it soon has a zero byte.
        const QByteArray plain = stripByteOrderMark(content);
        std::string_view text = textOf(plain);
        if (isKeyword(trimmed(text).substr(0, 5), "solid") && !plain.left(512).contains('\0')) return asBinary(text);
        // A program that streams its facets may never come back to write their number.
        if (facets == 0 && (content.size() - stlHeaderSize) % stlFacetSize == 0)
            return counted(QByteArray(content.constData(), content.size()));
        if (facets < 0) job.fail(ImportJob::tr("it is too short to be an STL model"));
        if (content.size() < binarySize) {
            job.fail(
                ImportJob::tr("it is cut short, or not an STL model: it announces %L1 triangles, and has room for %L2")
                    .arg(facets)
                    .arg((content.size() - stlHeaderSize) / stlFacetSize));
        }
        return QByteArray(content.constData(), binarySize);
    }

    Material material(const aiScene& /*scene*/, int /*number*/) const override { return defaultMaterial(); }

private:
    // Assimp's reader of the text form insists on lower case, and rounds survey coordinates.
    QByteArray asBinary(std::string_view text) {
        job.origin = surveyOrigin(samplePointsAfter("vertex", text));
        QByteArray binary(stlHeaderSize, '\0');
        std::vector<glm::vec3> loop;
        bool ended = false;
        text = trimmed(text);
        const std::size_t lastLineSize = text.size() - (text.find_last_of("\r\n") + 1);
        for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
            if (isKeyword(word, "vertex")) {
                loop.emplace_back(glm::dvec3{coordinate(text), coordinate(text), coordinate(text)} - job.origin);
            } else if (isKeyword(word, "endloop") || isKeyword(word, "endfacet")) {
                for (std::size_t i = 2; i < loop.size(); ++i)
                    appendFacet(binary, {glm::vec3(0), loop[0], loop[i - 1], loop[i]});
                loop.clear();
            } else if (isKeyword(word, "solid") || isKeyword(word, "endsolid")) {
                ended = isKeyword(word, "endsolid");
                // A name runs to the end of its line, unless the whole file is one line.
                if (text.size() > lastLineSize) takeLine(text);
            }
        }
        if (!loop.empty()) job.fail(ImportJob::tr("it is cut short in the middle of a facet"));
        if (binary.size() == stlHeaderSize) job.fail(ImportJob::tr("it holds no geometry"));
        if (!ended) job.warnings << ImportJob::tr("The file has no “endsolid”, so it may be cut short.");
        return counted(std::move(binary));
    }

    static QByteArray counted(QByteArray binary) {
        qToLittleEndian<quint32>((binary.size() - stlHeaderSize) / stlFacetSize, binary.data() + 80);
        return binary;
    }

    double coordinate(std::string_view& text) const {
        const std::optional<double> number = toNumber(takeWord(text));
        if (!number) job.fail(ImportJob::tr("a vertex does not have three numbers"));
        return *number;
    }

    static void appendFacet(QByteArray& binary, const std::array<glm::vec3, 4>& normalAndCorners) {
        std::array<char, stlFacetSize> facet{};
        qToLittleEndian<float>(normalAndCorners.data(), 12, facet.data());
        binary.append(facet.data(), facet.size());
    }
};

}  // namespace

bool isBinaryStl(const QByteArray& start, qint64 fileSize) {
    const qint64 facets = announcedFacets(start);
    return facets >= 0 && fileSize == stlHeaderSize + facets * stlFacetSize;
}

std::unique_ptr<Format> stlFormat(ImportJob& job) { return std::make_unique<StlFormat>(job); }

}  // namespace burnish
