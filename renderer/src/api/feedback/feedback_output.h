// Writes hit records and feedback tokens to the client's buffers.
#pragma once

#include "api/feedback/feedback_state.h"
#include "geometry/capture.h"

namespace burnish::gl {

void updateHitDepthRange(Selection& selection, const WindowVertex& vertex);

// Writes a hit record if there has been a hit since the previous record.
void writeHitRecord(Selection& selection);

void writeFeedbackToken(Context& gl, GLenum token, const WindowVertex& vertex);

}  // namespace burnish::gl
