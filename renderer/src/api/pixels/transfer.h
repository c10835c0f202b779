// The pixel transfer operations (section 3.6.5 of the specification).
#pragma once

#include "api/pixels/groups.h"
#include "api/pixels/pixel_state.h"

namespace burnish::gl {

class PixelTransferOps {
public:
    PixelTransferOps(const PixelTransfer& settings, const PixelMaps& maps) : settings_(settings), maps_(maps) {}

    // Returns the identity transfer, for images to which the pixel transfer operations do not apply.
    static PixelTransferOps getIdentity();

    bool hasEffect(PixelKind kind) const;

    // `from` must equal `to`, except when indexes are converted to colours.
    void applyToGroups(PixelKind from, PixelKind to, PixelGroups& groups) const;

private:
    void transferColors(PixelGroups& groups) const;
    void transferIndexes(PixelKind to, PixelGroups& groups) const;
    void shiftIndexes(std::span<double> indexes) const;

    const PixelTransfer& settings_;
    const PixelMaps& maps_;
};

}  // namespace burnish::gl
