#pragma once

#include "models/export/gl_calls.h"
#include "preview/gl_context.h"

namespace burnish {

// Executes GL calls in an off-screen context, and reads back the error and the stored value.
class GlCallValidator {
public:
    struct Result {
        QString error;  // The name of the glGetError() code, or empty.
        float value;    // Read back from the context.
    };

    // Executes `call` with `component` replaced by `literal`, which is in the call's form (float or integer).
    Result executeCall(const GlCall& call, int component, double literal);

private:
    GlContext context_{ColorMode::Rgba, nullptr};
    QImage image_ = GlContext::allocateImage(ColorMode::Rgba, {1, 1});
};

// Returns a message that states the valid range of the parameter of `call`.
QString describeValidRange(const GlCall& call);

}  // namespace burnish
