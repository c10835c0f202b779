#include "ply_elements.h"

#include "survey.h"

#include <span>

namespace burnish {
namespace {

using PlyRow = std::span<const double>;

// Calls visit(row, number) for each item, with a value for each property. Lists are passed over.
template <class Visit>
void forEachPlyRow(const PlyElement& element, PlyData& data, Visit visit) {
    const bool isVertex = element.name == "vertex";
    std::vector<double> row(element.properties.size());
    for (qint64 number = 0; number < element.count; ++number) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            const PlyProperty& property = element.properties[i];
            if (!property.countType) {
                row[i] = data.next(property.type);
            } else if (!isVertex || i == 0 || !data.atLineEnd()) {
                for (std::size_t count = data.nextCount(property); count > 0; --count) data.next(property.type);
            }
        }
        visit(PlyRow(row), number);
    }
}

// Where in a row the numbers of a vector are.
class PlyColumns {
public:
    // Each number's names stand between spaces.
    PlyColumns(const PlyElement& element, const QByteArrayList& names) {
        for (int i = 0; i < names.size(); ++i) {
            const QByteArrayList options = names[i].split(' ');
            const auto found = std::ranges::find_if(element.properties, [&](const PlyProperty& property) {
                return !property.countType && options.contains(property.name);
            });
            if (found == element.properties.end()) continue;
            columns_.push_back(
                {i, static_cast<std::size_t>(found - element.properties.begin()), fullColorOf(found->type)});
        }
    }

    bool present() const { return !columns_.empty(); }

    glm::dvec3 vectorIn(PlyRow row) const {
        glm::dvec3 vector(0);
        for (const Column& column : columns_) vector[column.component] = row[column.place];
        return vector;
    }

    Color colorIn(PlyRow row, glm::dvec4 color = {0, 0, 0, 1}) const {
        for (const Column& column : columns_) color[column.component] = row[column.place] / column.fullColor;
        return color;
    }

private:
    struct Column {
        int component;
        std::size_t place;
        double fullColor;
    };

    std::vector<Column> columns_;
};

aiVector3D assimpVector(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }

}  // namespace

glm::dvec3 readPlyVertices(const PlyElement& element, PlyData& data, aiMesh& mesh) {
    const PlyColumns position(element, {"x", "y", "z"});
    const PlyColumns normal(element, {"nx", "ny", "nz"});
    const PlyColumns uv(element, {"s u tx texture_u", "t v ty texture_v"});
    // Photogrammetry programs call a vertex's colour diffuse.
    const PlyColumns color(
        element, {"red r diffuse_red", "green g diffuse_green", "blue b diffuse_blue", "alpha a diffuse_alpha"});
    const auto count = static_cast<std::size_t>(element.count);
    if (normal.present()) mesh.mNormals = new aiVector3D[count];
    if (uv.present()) mesh.mTextureCoords[0] = new aiVector3D[count];
    if (color.present()) mesh.mColors[0] = new aiColor4D[count];
    std::vector<glm::dvec3> positions;
    positions.reserve(count);
    forEachPlyRow(element, data, [&](PlyRow row, qint64 i) {
        positions.push_back(position.vectorIn(row));
        if (normal.present()) mesh.mNormals[i] = assimpVector(normal.vectorIn(row));
        if (uv.present()) mesh.mTextureCoords[0][i] = assimpVector(uv.vectorIn(row));
        if (!color.present()) return;
        const Color value = color.colorIn(row);
        mesh.mColors[0][i] = {value.r, value.g, value.b, value.a};
    });
    if (!position.present()) return glm::dvec3(0);

    std::vector<glm::dvec3> sample;
    for (std::size_t i = 0; i < count; i += count / originSampleSize + 1) sample.push_back(positions[i]);
    const glm::dvec3 origin = surveyOrigin(std::move(sample));
    mesh.mVertices = new aiVector3D[count];
    mesh.mNumVertices = count;
    std::ranges::transform(positions, mesh.mVertices, [&](const glm::dvec3& at) { return assimpVector(at - origin); });
    return origin;
}

Side readPlyMaterial(const PlyElement& element, PlyData& data) {
    Side side;
    forEachPlyRow(element, data, [&](PlyRow row, qint64 number) {
        if (number > 0) return;
        const auto color = [&](const QByteArray& name, const Color& fallback) {
            return PlyColumns(element, {name + "_red", name + "_green", name + "_blue"}).colorIn(row, fallback);
        };
        side.diffuse = color("diffuse", side.diffuse);
        side.ambient = color("ambient", side.diffuse);
        side.shininess = static_cast<float>(PlyColumns(element, {"specular_power"}).vectorIn(row).x);
        if (side.shininess > 0) side.specular = color("specular", side.specular);
        const float opacity = PlyColumns(element, {"opacity"}).colorIn(row).x;
        if (opacity > 0) side.diffuse.a = opacity;
    });
    return side;
}

void skipPlyElement(const PlyElement& element, PlyData& data) {
    forEachPlyRow(element, data, [](PlyRow /*row*/, qint64 /*number*/) {});
}

}  // namespace burnish
