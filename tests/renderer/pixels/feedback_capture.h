#pragma once

#include <burnish/gl.h>
#include <QList>

#include <cmath>
#include <functional>

namespace burnish::test {

using FloatList = QList<float>;

// Returns the values that `draw` writes to the feedback buffer, rounded to 1/1024.
inline FloatList captureFeedback(GLenum type, const std::function<void()>& draw) {
    FloatList values(256);
    glFeedbackBuffer(int(values.size()), type, values.data());
    glRenderMode(GL_FEEDBACK);
    draw();
    values.resize(std::max(glRenderMode(GL_RENDER), 0));
    for (float& value : values) value = std::round(value * 1024) / 1024;
    return values;
}

}  // namespace burnish::test
