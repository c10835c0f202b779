#pragma once

#include "models/scene/display.h"

#include <burnish/osmesa.h>
#include <QImage>

#include <memory>

namespace burnish {

// An OSMesa context that renders directly into a QImage: 32-bit in RGBA mode, 8-bit indexed otherwise.
class GlContext {
public:
    // Makes the context current on this thread for the Binding's lifetime, rendering into `image`. Afterwards, any
    // thread may bind the context.
    class Binding {
    public:
        Binding(const GlContext& context, QImage& image);
        Binding(const Binding&) = delete;
        Binding& operator=(const Binding&) = delete;
        ~Binding();
    };

    // Shares display lists and textures with `shareContext`, unless it is null.
    GlContext(ColorMode mode, const GlContext* shareContext);

    // Returns an uninitialised image in the format for `mode`. Throws std::bad_alloc, as do the constructors.
    static QImage allocateImage(ColorMode mode, QSize size);

private:
    std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> context_;
};

}  // namespace burnish
