#pragma once

#include <QByteArray>

#include <optional>

namespace burnish::test {

// Returns `text` with one JSON value replaced, removed or duplicated, or nullopt if `text` is not a non-empty JSON
// object. Qt's parser rejects most byte-level mutations.
std::optional<QByteArray> mutateJson(const QByteArray& text, unsigned seed);

}  // namespace burnish::test
