#include "format.h"
#include "models/files/whole_file.h"
#include "survey.h"
#include "text.h"

namespace burnish {
namespace {

// A DXF is pairs of lines: a group's code, and its value. Calls visit(code, value, axis) for each, where the axis is
// that of an entity's x or y, and otherwise -1. Heights are small, and may be left out.
template <class Visit>
void forEachDxfGroup(std::string_view text, Visit visit) {
    bool inEntities = false;
    while (!text.empty()) {
        const std::string_view code = trimmed(takeLine(text));
        const std::string_view value = takeLine(text);
        if (code == "2" && trimmed(value) == "ENTITIES") inEntities = true;
        if (code == "0" && trimmed(value) == "ENDSEC") inEntities = false;
        // 10 to 13 are the x of up to four corners, and 20 to 23 their y.
        const bool corner = code.size() == 2 && (code[0] == '1' || code[0] == '2') && code[1] >= '0' && code[1] <= '3';
        visit(code, value, inEntities && corner ? code[0] - '1' : -1);
    }
}

class DxfFormat : public Format {
public:
    using Format::Format;

    // Assimp rounds survey coordinates.
    std::optional<QByteArray> repair(const QByteArray& content) override {
        const QByteArray plain = stripByteOrderMark(content);
        std::vector<glm::dvec3> points;
        forEachDxfGroup(textOf(plain), [&](std::string_view /*code*/, std::string_view value, int axis) {
            if (axis == 0) points.emplace_back(0);
            if (axis >= 0 && !points.empty()) points.back()[axis] = toNumber(trimmed(value)).value_or(0);
        });
        origin_ = surveyOrigin(std::move(points));
        if (origin_ == glm::dvec3(0)) return Format::repair(content);

        QByteArray repaired;
        forEachDxfGroup(textOf(plain), [&](std::string_view code, std::string_view value, int axis) {
            repaired << code << "\n";
            if (axis < 0) {
                repaired << value << "\n";
            } else {
                repaired += QByteArray::number(toNumber(trimmed(value)).value_or(0) - origin_[axis], 'g', 9) + '\n';
            }
        });
        return repaired;
    }

    glm::dvec3 meshOrigin(const aiScene& /*scene*/, const aiMesh& /*mesh*/) const override { return origin_; }

private:
    glm::dvec3 origin_{0};
};

}  // namespace

std::unique_ptr<Format> dxfFormat(ImportJob& job) { return std::make_unique<DxfFormat>(job); }

}  // namespace burnish
