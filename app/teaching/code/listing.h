// The GL calls that render a scene, formatted as source code.
#pragma once

#include "models/export/gl_calls.h"
#include "models/scene/scene.h"

#include <QSize>

namespace burnish {

// Identifies one numeric argument of one call, independently of the call's position in the listing.
struct CodeArgument {
    GlSource source;
    int component = 0;

    bool operator==(const CodeArgument&) const = default;
};

struct CodeLine {
    GlLine tokens;
    QString comment;  // The trailing comment, including its slashes.
    GlSource source;
    bool changed = false;

    QString toText() const;
};

struct CodeSection {
    QString title;
    QList<GlCall> calls;

    bool operator==(const CodeSection&) const = default;
};

using Listing = QList<CodeSection>;

// Lists the material, if `material` is a valid index, then the lights and the shading. Includes the matrices if
// `imageSize` is not empty. `unmergedFace` is passed to buildMaterialCalls().
Listing buildListing(const Scene& scene, int material, GlForm form, QSize imageSize = {},
                     std::optional<Face> unmergedFace = {});
// Calls that are not in `previous` are marked as changed.
QList<CodeLine> formatListing(const Listing& listing, const Listing& previous);

// Returns the calls that change the first material, the lights and the shading of `from` to those of `to`.
QList<CodeLine> formatChangedLines(const Scene& from, const Scene& to);

// Returns null if `listing` has no call for `source`.
GlCall* findCall(Listing& listing, const GlSource& source);

}  // namespace burnish
