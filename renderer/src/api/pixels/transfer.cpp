#include "api/pixels/transfer.h"

#include "api/context/values.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace burnish::gl {
namespace {

PixelMap getComponentMap(PixelMap redMap, int component) { return PixelMap(GLenum(redMap) + component); }

// table.size() must be a power of two.
void lookUpIndexes(std::span<const double> indexes, const std::vector<double>& table, std::span<double> results) {
    assert(std::has_single_bit(table.size()));
    for (std::size_t i = 0; i < indexes.size(); ++i)
        results[i] = table[wrapIndexToUint32(indexes[i]) & (table.size() - 1)];
}

void scaleAndBias(std::span<double> values, double scale, double bias) {
    for (double& value : values) value = value * scale + bias;
}

}  // namespace

PixelTransferOps PixelTransferOps::getIdentity() {
    static constexpr PixelTransfer settings;
    static const PixelMaps maps;
    return {settings, maps};
}

bool PixelTransferOps::hasEffect(PixelKind kind) const {
    const bool hasShiftOrOffset = settings_.indexShift != 0 || settings_.indexOffset != 0;
    switch (kind) {
    case PixelKind::Color:
        return settings_.mapColor || settings_.colorScale != glm::vec4(1) || settings_.colorBias != glm::vec4(0);
    case PixelKind::Index: return settings_.mapColor || hasShiftOrOffset;
    case PixelKind::Stencil: return settings_.mapStencil || hasShiftOrOffset;
    default: return settings_.depthScale != 1 || settings_.depthBias != 0;
    }
}

void PixelTransferOps::applyToGroups(PixelKind from, PixelKind to, PixelGroups& groups) const {
    assert(from == to || (from == PixelKind::Index && to == PixelKind::Color));
    if (from == to && !hasEffect(from)) return;
    switch (from) {
    case PixelKind::Color: transferColors(groups); break;
    case PixelKind::Depth: scaleAndBias(groups.getChannel(0), settings_.depthScale, settings_.depthBias); break;
    default: transferIndexes(to, groups);
    }
}

void PixelTransferOps::transferIndexes(PixelKind to, PixelGroups& groups) const {
    const std::span<double> values = groups.getChannel(0);
    shiftIndexes(values);
    if (to == PixelKind::Color) {
        // Red is computed last, because it overwrites the indexes in channel 0.
        for (const int component : {3, 2, 1, 0}) {
            lookUpIndexes(values, maps_[getComponentMap(PixelMap::IndexToRed, component)],
                          groups.getChannel(component));
        }
    } else if (to == PixelKind::Index ? settings_.mapColor : settings_.mapStencil) {
        lookUpIndexes(values, maps_[to == PixelKind::Index ? PixelMap::IndexToIndex : PixelMap::StencilToStencil],
                      values);
    }
}

void PixelTransferOps::transferColors(PixelGroups& groups) const {
    for (int component = 0; component < 4; ++component) {
        const std::span<double> values = groups.getChannel(component);
        scaleAndBias(values, settings_.colorScale[component], settings_.colorBias[component]);
        if (!settings_.mapColor) continue;
        const std::vector<double>& table = maps_[getComponentMap(PixelMap::RedToRed, component)];
        for (double& value : values) value = table[std::lrint(clampToUnitRange(value) * double(table.size() - 1))];
    }
}

void PixelTransferOps::shiftIndexes(std::span<double> indexes) const {
    // Clamping the shift to 200 bits does not change the 32-bit result, and keeps the factor finite.
    const double factor = std::ldexp(1.0, std::clamp(settings_.indexShift, -200, 200));
    for (double& index : indexes) {
        const double shifted = std::floor(index * factor);
        index = (std::abs(shifted) < 0x1p52 ? shifted : wrapIndexToUint32(shifted)) + settings_.indexOffset;
    }
}

}  // namespace burnish::gl
