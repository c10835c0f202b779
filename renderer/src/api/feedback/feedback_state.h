// Selection and feedback state (sections 5.2 and 5.3 of the specification).
#pragma once

#include <burnish/gl.h>

#include <cstddef>
#include <optional>
#include <vector>

namespace burnish::gl {

struct Context;
struct Mesh;

inline constexpr int maxNameStackDepth = 128;

enum class RenderMode : GLenum { Render = GL_RENDER, Feedback = GL_FEEDBACK, Select = GL_SELECT };

// Each type includes all the values of the previous type.
enum class FeedbackType : GLenum {
    Xy = GL_2D,
    Xyz = GL_3D,
    XyzColor = GL_3D_COLOR,
    XyzColorTexture = GL_3D_COLOR_TEXTURE,
    XyzwColorTexture = GL_4D_COLOR_TEXTURE,
};

// A client array for selection or feedback results. Values beyond `size` are counted but not stored.
template <class T>
struct ResultBuffer {
    bool isSpecified = false;
    T* data = nullptr;
    int size = 0;
    std::size_t writeCount = 0;

    void write(T value) {
        if (writeCount < std::size_t(size)) data[writeCount] = value;
        ++writeCount;
    }
    bool hasOverflowed() const { return writeCount > std::size_t(size); }
};

struct Selection {
    struct HitDepthRange {
        float minDepth;
        float maxDepth;
    };

    ResultBuffer<GLuint> buffer;
    std::vector<GLuint> names;
    std::optional<HitDepthRange> hit;  // Depth range of the hits since the name stack last changed.
    std::size_t hitRecordCount = 0;
};

struct FeedbackState {
    RenderMode mode = RenderMode::Render;
    FeedbackType type = FeedbackType::Xy;
    ResultBuffer<GLfloat> buffer;
    Selection selection;

    bool isSelectOrFeedback() const { return mode != RenderMode::Render; }
};

// Writes `mesh` to the selection or feedback buffer instead of rasterizing it.
void selectOrFeedBackMesh(Context& gl, const Mesh& mesh);

}  // namespace burnish::gl
