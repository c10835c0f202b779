#include "ply_faces.h"

#include <numeric>

namespace burnish {
namespace {

enum class PlyRole { Red, Green, Blue, Alpha, Corners, Strip, EdgeEnd, Uvs, Other };

constexpr std::uint32_t noVertex = ~0U;

PlyRole roleOf(const PlyElement& element, const PlyProperty& property) {
    const QByteArray& name = property.name;
    if (element.name == "edge" && (name == "vertex1" || name == "vertex2")) return PlyRole::EdgeEnd;
    if (name == "vertex_indices" || name == "vertex_index")
        return element.name == "tristrips" ? PlyRole::Strip : PlyRole::Corners;
    if (name == "texcoord") return PlyRole::Uvs;
    const qsizetype channel = QByteArrayList{"red", "green", "blue", "alpha"}.indexOf(name);
    return channel < 0 ? PlyRole::Other : static_cast<PlyRole>(channel);
}

std::uint32_t vertexNumber(double value) {
    return value >= 0 && value < noVertex ? static_cast<std::uint32_t>(value) : noVertex;
}

void readAttribute(PlyRole role, PlyType type, std::size_t count, PlyData& data, glm::vec4& color,
                   std::vector<float>& uvs) {
    for (; count > 0; --count) {
        const double value = data.next(type);
        if (role == PlyRole::Uvs) uvs.push_back(static_cast<float>(value));
        if (role <= PlyRole::Alpha) color[int(role)] = static_cast<float>(value / fullColorOf(type));
    }
}

// An aiMesh owns its attributes as plain arrays.
template <class Value, class ValueAt>
void replaceAttribute(Value*& values, std::size_t count, ValueAt valueAt) {
    auto* replacement = new Value[count];
    for (std::size_t i = 0; i < count; ++i) replacement[i] = valueAt(i);
    delete[] std::exchange(values, replacement);
}

}  // namespace

bool PlyFaces::describedBy(const PlyElement& element) {
    return QByteArrayList{"face", "tristrips", "edge"}.contains(element.name);
}

void PlyFaces::read(const PlyElement& element, PlyData& data) {
    std::vector<PlyRole> roles(element.properties.size());
    std::ranges::transform(element.properties, roles.begin(),
                           [&](const PlyProperty& property) { return roleOf(element, property); });
    const bool colored = std::ranges::count(roles, PlyRole::Red) > 0;
    const bool inStrips = std::ranges::count(roles, PlyRole::Strip) > 0;
    faces_.corners.reserve(faces_.corners.size() + 3 * element.count);

    for (qint64 item = 0; item < element.count; ++item) {
        const std::size_t start = faces_.corners.size();
        glm::vec4 color(1);
        for (std::size_t i = 0; i < roles.size(); ++i) {
            const PlyType type = element.properties[i].type;
            const std::size_t count = data.nextCount(element.properties[i]);
            if (roles[i] == PlyRole::Strip) {
                readStrip(type, count, data);
            } else if (roles[i] == PlyRole::Corners || roles[i] == PlyRole::EdgeEnd) {
                readCorners(type, count, data);
            } else {
                readAttribute(roles[i], type, count, data, color, uvs_);
            }
        }
        if (!inStrips) faces_.addFace(faces_.corners.size() - start);
        if (!colored) continue;
        colors_.resize(start, glm::vec4(1));
        colors_.resize(faces_.corners.size(), color);
    }
}

void PlyFaces::readCorners(PlyType type, std::size_t count, PlyData& data) {
    for (; count > 0; --count) faces_.corners.push_back(vertexNumber(data.next(type)));
}

// A negative number starts another strip.
void PlyFaces::readStrip(PlyType type, std::size_t count, PlyData& data) {
    std::array<std::uint32_t, 2> edge{};
    for (std::size_t length = 0; count > 0; --count) {
        const std::uint32_t vertex = vertexNumber(data.next(type));
        if (vertex == noVertex) {
            length = 0;
            continue;
        }
        if (length >= 2 && vertex != edge[0] && vertex != edge[1] && edge[0] != edge[1]) {
            faces_.corners.insert(faces_.corners.end(), {edge[0], edge[1], vertex});
            faces_.addFace(3);
        }
        edge[length++ % 2] = vertex;
    }
}

FaceList PlyFaces::takeFor(aiMesh& mesh) {
    const std::size_t count = faces_.corners.size();
    const bool colored = !mesh.mColors[0] && !colors_.empty();
    const bool mapped = !uvs_.empty() && uvs_.size() == 2 * count;
    // A vertex that does not exist is refused later, as in any other format.
    if (count == 0 || (!colored && !mapped) || std::ranges::max(faces_.corners) >= mesh.mNumVertices)
        return std::move(faces_);

    unshareVertices(mesh);
    if (mapped) {
        replaceAttribute(mesh.mTextureCoords[0], count,
                         [&](std::size_t i) { return aiVector3D(uvs_[2 * i], uvs_[2 * i + 1], 0); });
    }
    if (colored) {
        colors_.resize(count, glm::vec4(1));
        replaceAttribute(mesh.mColors[0], count, [&](std::size_t i) {
            return aiColor4D(colors_[i].r, colors_[i].g, colors_[i].b, colors_[i].a);
        });
    }
    return std::move(faces_);
}

void PlyFaces::unshareVertices(aiMesh& mesh) {
    std::vector<std::uint32_t>& corners = faces_.corners;
    const auto unshare = [&](auto*& values) {
        if (values) replaceAttribute(values, corners.size(), [&](std::size_t i) { return values[corners[i]]; });
    };
    unshare(mesh.mVertices);
    unshare(mesh.mNormals);
    unshare(mesh.mColors[0]);
    unshare(mesh.mTextureCoords[0]);
    mesh.mNumVertices = corners.size();
    std::ranges::iota(corners, 0);
}

}  // namespace burnish
