#pragma once

#include <QString>

namespace burnish {

// The MIME type of a dragged preset. The data is its file path in UTF-8.
inline constexpr QLatin1StringView presetMimeType("application/x-burnish-preset");

}  // namespace burnish
