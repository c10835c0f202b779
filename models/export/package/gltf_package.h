#pragma once

#include "models/export/package/package_layout.h"
#include "models/files/gltf_file.h"

#include <QMap>

namespace burnish {

// A glTF or GLB file and its buffers, with the metadata of its embedded images removed. In an external buffer,
// unreferenced bytes are zeroed or truncated.
class GltfPackage {
public:
    // `content` is that of the model's source file. Throws FileError.
    GltfPackage(const Model& model, const QByteArray& content);

    QStringList listBufferPaths() const { return externalBuffers_.keys(); }
    QByteArray getBufferContent(const QString& path) const { return externalBuffers_.value(path); }
    QByteArray encodeModel(const PackageLayout& layout) const;

private:
    QByteArray stripBufferImages(QByteArray buffer, const QString& bufferId);
    void addExternalBuffer(const QString& path, const QString& bufferId);

    QString path_;
    GltfFile file_;
    QJsonObject root_;
    QByteArray body_;
    QMap<QString, QByteArray> externalBuffers_;  // By path.
};

}  // namespace burnish
