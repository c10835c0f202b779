// A fuzz harness for each of Burnish's own parsers.
#pragma once

#include "models/scene/material.h"

#include <QByteArrayList>

#include <functional>

namespace burnish::test {

struct FuzzTarget {
    const char* name;
    // Generates the seed corpus from the project's samples.
    std::function<QByteArrayList()> makeSeeds;
    // Throws FileError to reject the input.
    std::function<void(const QByteArray&)> parseInput;

    // Returns whether `input` is accepted. Throws std::logic_error if the parsed result violates a property.
    bool tryParse(const QByteArray& input) const;
};

const QList<FuzzTarget>& getFuzzTargets();

// The remaining declarations are for the files that implement the harnesses.

QList<FuzzTarget> makeNativeFormatTargets();
QList<FuzzTarget> makeImportTargets();

void requireProperty(bool condition, const char* property);
// Throws std::logic_error if `callback`, which reads data that Burnish wrote, throws FileError.
void requireNoFileError(const std::function<void()>& callback);
// Requires that `material` is valid and is unchanged by a JSON round trip.
void requireJsonRoundTrip(const Material& material);

// Writes `content` to the file `name` in a temporary directory that exists until the process exits, and returns its
// path.
QString writeTemporaryFile(const QString& name, const QByteArray& content);

}  // namespace burnish::test
