#pragma once

#include "models/export/package/package_layout.h"

namespace burnish {

// The syntax with which a model file refers to other files.
enum class ReferenceSyntax { Unknown, Wavefront, Gltf, Xml, Ply };

ReferenceSyntax detectReferenceSyntax(const QString& path, const QByteArray& content);

// Returns `content`, which is that of the file `path`, with its references relocated by `layout`, and with no absolute
// paths in its comments. Content whose syntax is Unknown or Gltf is returned unchanged.
QByteArray rewriteReferences(const QByteArray& content, const QString& path, ReferenceSyntax syntax,
                             const PackageLayout& layout);

}  // namespace burnish
