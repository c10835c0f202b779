#include "meshes.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace burnish::bench {
namespace {

Vec3 operator+(Vec3 a, Vec3 b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
Vec3 operator*(Vec3 a, float s) { return {a[0] * s, a[1] * s, a[2] * s}; }
Vec3 operator-(Vec3 a, Vec3 b) { return a + b * -1.F; }
Vec3 cross(Vec3 a, Vec3 b) { return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}; }
Vec3 normalizeVector(Vec3 a) { return a * (1.F / std::max(std::hypot(a[0], a[1], a[2]), 1e-20F)); }

std::vector<GLuint> makePermutation(std::size_t size) {
    std::vector<GLuint> order(size);
    std::ranges::iota(order, 0);
    std::shuffle(order.begin(), order.end(), std::mt19937(size));
    return order;
}

}  // namespace

Mesh tessellateSurface(int columnCount, int rowCount, const std::function<Vec3(float, float)>& f) {
    Mesh mesh;
    for (int i = 0; i <= columnCount; ++i) {
        for (int j = 0; j <= rowCount; ++j) {
            const float u = float(i) / float(columnCount);
            const float v = float(j) / float(rowCount);
            constexpr float h = 5e-4F;
            const Vec3 normal = normalizeVector(cross(f(u + h, v) - f(u - h, v), f(u, v + h) - f(u, v - h)));
            const auto computeChannel = [](float t) { return GLubyte(150 + 100 * std::sin(tau * t)); };
            mesh.vertices.push_back({f(u, v),
                                     normal,
                                     {u * 8, v},
                                     {computeChannel(3 * u), computeChannel(v), computeChannel(5 * u + v), 255}});
        }
    }
    for (int i = 0; i < columnCount; ++i) {
        for (int j = 0; j < rowCount; ++j) {
            const GLuint a = i * (rowCount + 1) + j;
            const GLuint b = a + rowCount + 1;
            mesh.indices.insert(mesh.indices.end(), {a, b, a + 1, a + 1, b, b + 1});
        }
    }
    return mesh;
}

Mesh makeSphere(int columnCount, int rowCount) {
    return tessellateSurface(columnCount, rowCount, [](float u, float v) {
        const float latitude = (v - .5F) * tau * .499F;
        return Vec3{std::cos(latitude) * std::sin(tau * u), std::sin(latitude), std::cos(latitude) * std::cos(tau * u)};
    });
}

Mesh makeKnot(int columnCount, int rowCount) {
    return tessellateSurface(columnCount, rowCount, [](float u, float v) {
        const auto evaluateCurve = [](float t) {
            const float r = .85F + .35F * std::cos(3 * tau * t);
            return Vec3{1.4F * r * std::cos(2 * tau * t), .8F * r * std::sin(2 * tau * t),
                        .45F * std::sin(3 * tau * t)};
        };
        const Vec3 tangent = normalizeVector(evaluateCurve(u + 1e-2F) - evaluateCurve(u - 1e-2F));
        const Vec3 binormal = normalizeVector(cross(tangent, {0, 0, 1}));
        const float angle = tau * (.8F * v + 2 * u);
        const float radius = .27F + .015F * std::sin(60 * tau * u) * std::sin(6 * tau * v);
        return evaluateCurve(u) + (binormal * std::cos(angle) + cross(binormal, tangent) * std::sin(angle)) * radius;
    });
}

Mesh makeGroundPlane() {
    return tessellateSurface(8, 8, [](float u, float v) { return Vec3{16 * u - 8, -1.2F, 8 - 16 * v}; });
}

Mesh shuffleMesh(const Mesh& mesh) {
    Mesh result{mesh.vertices, {}};
    const std::vector<GLuint> newIndices = makePermutation(mesh.vertices.size());
    for (std::size_t i = 0; i < newIndices.size(); ++i) result.vertices[newIndices[i]] = mesh.vertices[i];
    for (const GLuint triangle : makePermutation(mesh.indices.size() / 3)) {
        for (int vertex = 0; vertex < 3; ++vertex)
            result.indices.push_back(newIndices[mesh.indices[3 * triangle + vertex]]);
    }
    return result;
}

Mesh extractGridLines(const Mesh& mesh) {
    Mesh result{mesh.vertices, {}, GL_LINES};
    for (auto quad = mesh.indices.begin(); quad != mesh.indices.end(); quad += 6) {
        result.indices.insert(result.indices.end(), {quad[0], quad[1], quad[0], quad[2]});
    }
    return result;
}

}  // namespace burnish::bench
