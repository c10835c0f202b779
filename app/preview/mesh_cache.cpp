#include "preview/mesh_cache.h"

#include <algorithm>
#include <unordered_set>

namespace burnish {
namespace {

void setArrayEnabled(GLenum array, bool enabled) { (enabled ? glEnableClientState : glDisableClientState)(array); }

GLenum toGlPrimitiveMode(Primitive primitive) {
    if (primitive == Primitive::Points) return GL_POINTS;
    return primitive == Primitive::Lines ? GL_LINES : GL_TRIANGLES;
}

}  // namespace

void drawElements(const Mesh& mesh, bool vertexColors, std::span<const std::uint32_t> indices) {
    setArrayEnabled(GL_VERTEX_ARRAY, true);
    setArrayEnabled(GL_NORMAL_ARRAY, !mesh.normals.empty());
    setArrayEnabled(GL_TEXTURE_COORD_ARRAY, !mesh.uvs.empty());
    setArrayEnabled(GL_COLOR_ARRAY, vertexColors);
    glVertexPointer(3, GL_FLOAT, 0, mesh.positions.data());
    glNormalPointer(GL_FLOAT, 0, mesh.normals.data());
    glTexCoordPointer(2, GL_FLOAT, 0, mesh.uvs.data());
    glColorPointer(4, GL_FLOAT, 0, mesh.colors.data());
    glDrawElements(toGlPrimitiveMode(mesh.primitive), GLsizei(indices.size()), GL_UNSIGNED_INT, indices.data());
}

void MeshCache::drawMesh(const SharedMesh& mesh, bool vertexColors) {
    if (reuse_ == Reuse::OneImage) {
        drawElements(*mesh, vertexColors, mesh->indices);
        return;
    }
    GLuint& list = entries_[mesh].lists.at(vertexColors);
    if (list == 0) {
        list = glGenLists(1);
        glNewList(list, GL_COMPILE);
        drawElements(*mesh, vertexColors, mesh->indices);
        glEndList();
    }
    glCallList(list);
}

bool MeshCache::hasTranslucentColors(const SharedMesh& mesh) {
    std::optional<bool>& cached = entries_[mesh].translucentColors;
    if (!cached) cached = std::ranges::any_of(mesh->colors, [](const glm::vec4& color) { return color.a < 1; });
    return *cached;
}

void MeshCache::evictUnused(const QList<Part>& parts) {
    if (std::exchange(parts_, parts) == parts) return;
    std::unordered_set<const Mesh*> used;
    for (const Part& part : parts) used.insert(part.mesh.get());
    std::erase_if(entries_, [&](const auto& entry) {
        if (used.contains(entry.first.get())) return false;
        for (const GLuint list : entry.second.lists) {
            if (list != 0) glDeleteLists(list, 1);
        }
        return true;
    });
}

}  // namespace burnish
