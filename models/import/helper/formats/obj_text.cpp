#include "obj_text.h"

#include "survey.h"
#include "text.h"

#include <charconv>
#include <map>

namespace burnish {
namespace {

enum class ObjElement { Face, Line, Point };

class ObjParser {
public:
    explicit ObjParser(ImportJob& job) : job_(job) {}

    ObjContent run(std::string_view text) {
        constexpr qint64 statementsPerReport = 1 << 16;
        job_.origin = surveyOrigin(samplePointsAfter("v", text));
        const auto size = static_cast<float>(text.size());
        const bool endsWithNewline = text.ends_with('\n') || text.ends_with('\r');
        std::string joined;
        std::string_view line;
        for (qint64 count = 1; !text.empty(); ++count) {
            line = takeStatement(text, joined, lineNumber_);
            statement(line);
            if (count % statementsPerReport == 0)
                job_.report(ImportJob::parsedAt * (1 - static_cast<float>(text.size()) / size));
        }
        if (obj_.positions.empty()) job_.fail(ImportJob::tr("it has no vertices, so it is not an OBJ model"));
        if (highestPosition_ >= obj_.positions.size())
            failAtVertex(highestPositionLine_, QString::number(highestPosition_ + 1));
        if (malformed_) job_.warnings << ImportJob::tr("Some numbers are malformed, and only their start was read.");
        if (appearsTruncated(endsWithNewline ? std::string_view() : line)) {
            job_.warnings << ImportJob::tr("The file appears to be truncated at line %1, so faces may be missing.")
                                 .arg(lineNumber_);
        }
        if (!obj_.colors.empty()) obj_.colors.resize(obj_.positions.size(), glm::vec3(1));
        if (obj_.groups.empty()) {
            // Vertices without faces are a point cloud.
            ObjContent::Group& cloud = groupFor(ObjElement::Point);
            for (std::uint32_t i = 0; i < obj_.positions.size(); ++i) cloud.vertices.push_back({i});
        }
        return std::move(obj_);
    }

private:
    // OBJ has no end marker, so the evidence is an incomplete last face, or vertex data that no element uses.
    bool appearsTruncated(std::string_view unterminatedLine) const {
        constexpr std::size_t maxUnusedVertexCount = 8;
        if (unterminatedLine.empty() || unterminatedLine.contains('#')) {
            if (obj_.groups.empty()) return !obj_.uvs.empty();
            return obj_.positions.size() - highestPosition_ - 1 > maxUnusedVertexCount;
        }
        if (isKeyword(takeWord(unterminatedLine), "f")) {
            const QStringList vertices = decoded(unterminatedLine).simplified().split(' ');
            if (vertices.size() < 3 || vertices.last().endsWith('/') ||
                vertices.last().count('/') < vertices.first().count('/'))
                return true;
        }
        return std::ranges::contains(lastUses_, ObjContent::Vertex::absent);
    }

    void statement(std::string_view line) {
        const std::string_view keyword = takeWord(line);
        const auto data = [&] { return withoutComment(line); };
        const auto is = [&](std::string_view name) { return isKeyword(keyword, name); };
        if (is("f")) {
            element(ObjElement::Face, data());
        } else if (is("v")) {
            position(data());
        } else if (is("vt")) {
            obj_.uvs.push_back(attribute(data(), 2));
        } else if (is("vn")) {
            obj_.normals.push_back(attribute(data(), 3));
        } else if (is("l") || is("p")) {
            element(is("l") ? ObjElement::Line : ObjElement::Point, data());
        } else if (is("mtllib")) {
            obj_.libraries << decoded(trimmed(line));
        } else if (is("o") || is("g") || is("usemtl")) {
            if (is("o")) object_ = decoded(trimmed(line));
            if (is("usemtl")) {
                material_ = QByteArrayView(trimmed(line)).toByteArray();
            } else {
                group_ = decoded(nameIn(line));
            }
            kind_.reset();
        }
    }

    double number(std::string_view word) {
        if (const auto value = toNumber(word)) return *value;
        // C's own readers stop at a stray sign, as in 3.1+e2.
        if (const auto start = toNumber(word.substr(0, word.find_first_of("+-", 1)))) {
            malformed_ = true;
            return *start;
        }
        failAt(lineNumber_, word.empty() ? ImportJob::tr("a number is missing")
                                         : ImportJob::tr("“%1” is not a number").arg(decoded(word.substr(0, 40))));
    }

    [[noreturn]] void failAt(qint64 line, const QString& cause) const {
        job_.fail(ImportJob::tr("line %1: %2").arg(line).arg(cause));
    }

    [[noreturn]] void failAtVertex(qint64 line, const QString& index) const {
        failAt(line, ImportJob::tr("there is no vertex with the index %1").arg(index));
    }

    void position(std::string_view data) {
        std::array<std::string_view, 6> words;
        for (std::string_view& word : words) word = takeWord(data);
        // A fourth number alone weights the control point of a curve, and means nothing to a polygon.
        if (!words[5].empty()) {
            obj_.colors.resize(obj_.positions.size(), glm::vec3(1));
            obj_.colors.emplace_back(glm::dvec3{number(words[3]), number(words[4]), number(words[5])});
        }
        obj_.positions.emplace_back(glm::dvec3{number(words[0]), number(words[1]), number(words[2])} - job_.origin);
        lastUses_.push_back(ObjContent::Vertex::absent);
    }

    glm::vec3 attribute(std::string_view data, int size) {
        glm::dvec3 value(0);
        for (int i = 0; i < size; ++i) {
            if (const std::string_view word = takeWord(data); !word.empty()) value[i] = number(word);
        }
        return value;
    }

    void element(ObjElement kind, std::string_view data) {
        std::string_view word = takeWord(data);
        if (word.empty()) return;
        ObjContent::Group& group = groupFor(kind);
        std::vector<std::uint32_t>& corners = group.faces.corners;
        std::size_t size = 0;
        for (; !word.empty(); word = takeWord(data)) {
            // Each point stands alone, and each line starts where the last one ended.
            if (kind != ObjElement::Face && size == (kind == ObjElement::Line ? 2U : 1U)) {
                group.faces.addFace(std::exchange(size, size - 1));
                if (kind == ObjElement::Line) corners.push_back(corners.back());
            }
            corners.push_back(numberIn(group, vertex(word)));
            ++size;
        }
        group.faces.addFace(size);
    }

    ObjContent::Vertex vertex(std::string_view word) {
        std::string_view rest = word;
        const ObjContent::Vertex vertex{takeIndex(rest, obj_.positions.size()), takeIndex(rest, obj_.uvs.size()),
                                        takeIndex(rest, obj_.normals.size())};
        if (vertex.position == ObjContent::Vertex::absent)
            failAtVertex(lineNumber_, decoded(word.substr(0, word.find('/')).substr(0, 40)));
        // A face may come before its vertices.
        if (vertex.position > highestPosition_) {
            highestPosition_ = vertex.position;
            highestPositionLine_ = lineNumber_;
        }
        return vertex;
    }

    // Takes the slash too. The file counts from 1, or back from the end of the list so far.
    std::uint32_t takeIndex(std::string_view& text, std::size_t listSize) {
        if (text.empty()) return ObjContent::Vertex::absent;
        int written = 0;
        const char* const start = std::to_address(text.begin());
        std::size_t length = std::from_chars(start, start + text.size(), written).ptr - start;
        if (length < text.size() && text[length] != '/') {
            length = std::min(text.find('/'), text.size());
            const double loose = number(text.substr(0, length));
            written = std::abs(loose) < std::numeric_limits<int>::max() ? static_cast<int>(loose) : 0;
        }
        text.remove_prefix(std::min(length + 1, text.size()));
        const qint64 index = written < 0 ? written + static_cast<qint64>(listSize) : written - 1;
        return index < 0 ? ObjContent::Vertex::absent : static_cast<std::uint32_t>(index);
    }

    // Most corners repeat the last use of their position. Welding merges the other repeats.
    std::uint32_t numberIn(ObjContent::Group& group, const ObjContent::Vertex& vertex) {
        const auto next = static_cast<std::uint32_t>(group.vertices.size());
        if (vertex.position < lastUses_.size()) {
            std::uint32_t& last = lastUses_[vertex.position];
            if (last < next && group.vertices[last] == vertex) return last;
            last = next;
        }
        group.vertices.push_back(vertex);
        return next;
    }

    ObjContent::Group& groupFor(ObjElement kind) {
        if (std::exchange(kind_, kind) != kind) {
            const auto [entry, added] =
                groupNumbers_.try_emplace({object_, group_, material_, kind}, obj_.groups.size());
            if (added) obj_.groups.push_back({object_, group_, material_});
            current_ = entry->second;
        }
        return obj_.groups[current_];
    }

    ImportJob& job_;
    ObjContent obj_;
    qint64 lineNumber_ = 0;
    bool malformed_ = false;
    std::uint32_t highestPosition_ = 0;
    qint64 highestPositionLine_ = 0;
    std::vector<std::uint32_t> lastUses_;  // By position: the number of its vertex in whichever group used it last.
    QString object_;
    QString group_;
    QByteArray material_;
    std::optional<ObjElement> kind_;  // Of the current group, or none if the next element must choose a group.
    std::size_t current_ = 0;
    std::map<std::tuple<QString, QString, QByteArray, ObjElement>, std::size_t> groupNumbers_;
};

}  // namespace

ObjContent parseObj(const QByteArray& content, ImportJob& job) { return ObjParser(job).run(textOf(content)); }

}  // namespace burnish
