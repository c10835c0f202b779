#pragma once

#include <QJsonObject>

#include <string_view>

namespace burnish {

// Whether the JSON text starts with the key of a node's transform, less its first quote, and that may be far out.
bool startsFarTransform(std::string_view json);

// Gives each far node a continuation, as survey.h describes. Returns whether there were any.
bool splitFarNodes(QJsonObject& root);

}  // namespace burnish
