#include "models/export/package/gltf_package.h"

#include "models/export/output.h"
#include "models/files/file_finder.h"
#include "models/files/image_metadata.h"
#include "models/files/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace burnish {
namespace {

// Calls update(QJsonObject&, id) for each element of `collection`.
void updateGltfElements(QJsonObject& root, const QString& collection, const auto& update) {
    QMap<QString, QJsonObject> elements = readGltfElements(root, collection);
    QJsonArray array = root.value(collection).toArray();
    QJsonObject object;
    for (auto [id, element] : elements.asKeyValueRange()) {
        update(element, id);
        if (array.isEmpty()) {
            object[id] = element;
        } else {
            array[id.toLongLong()] = element;
        }
    }
    if (!elements.isEmpty()) root[collection] = array.isEmpty() ? QJsonValue(object) : QJsonValue(array);
}

// Replaces the content of the object's data URI by transform(content).
void transformDataUri(QJsonObject& object, const auto& transform) {
    const QString uri = object.value("uri").toString();
    const qsizetype headerSize = uri.indexOf(',') + 1;
    if (!uri.startsWith("data:") || !uri.first(headerSize).endsWith(";base64,")) return;
    const QByteArray content = transform(QByteArray::fromBase64(uri.sliced(headerSize).toLatin1()));
    object["uri"] = uri.first(headerSize) + QString::fromLatin1(content.toBase64());
}

// QJsonDocument limits the depth of the recursion.
void collectBufferViewIds(const QJsonValue& value, QSet<QString>& ids) {
    if (!value["bufferView"].isUndefined()) ids << toGltfId(value["bufferView"]);
    for (const QJsonArray array = value.toArray(); const auto& child : array) collectBufferViewIds(child, ids);
    for (const QJsonObject object = value.toObject(); const auto& child : object) collectBufferViewIds(child, ids);
}

// Returns the offset and the size of the part of `view` that is inside the buffer. In glTF 1, the length is optional.
std::pair<qint64, qint64> clampViewRange(const QJsonValue& view, qint64 bufferSize) {
    const qint64 offset = std::clamp<qint64>(view["byteOffset"].toInteger(), 0, bufferSize);
    const qint64 length = view["byteLength"].toInteger();
    return {offset, std::min(length > 0 ? length : bufferSize, bufferSize - offset)};
}

// Qt decodes neither KTX2 nor DDS, which glTF's extensions allow.
QByteArray stripGltfImage(const QByteArray& image) {
    return image.startsWith("\xabKTX") || image.startsWith("DDS ") ? image : stripImageMetadata(image);
}

}  // namespace

GltfPackage::GltfPackage(const Model& model, const QByteArray& content) : path_(model.source.path), file_(content) {
    QJsonParseError error;
    root_ = file_.parseJson(&error);
    if (root_.isEmpty()) {
        const QString cause = error.error == QJsonParseError::NoError
                                  ? FileError::tr("the root is not an object with members")
                                  : error.errorString();
        throw FileError(path_, FileError::tr("it cannot be copied, because its JSON is not valid (byte %1: %2)")
                                   .arg(error.offset)
                                   .arg(cause));
    }
    body_ = QByteArrayView(file_.getBinaryChunk()).toByteArray();
    FileFinder finder(path_, model.source.searchDirectories);
    updateGltfElements(root_, "buffers", [&](QJsonObject& buffer, const QString& id) {
        const QString uri = buffer.value("uri").toString();
        if (uri.isEmpty()) {
            if (id == "0") body_ = stripBufferImages(body_, id);
        } else if (uri.startsWith("data:")) {
            transformDataUri(buffer, [&](const QByteArray& data) { return stripBufferImages(data, id); });
        } else if (const auto path = finder.findFile(uri); path && model.files.contains(*path)) {
            addExternalBuffer(*path, id);
            if (externalBuffers_.contains(*path)) buffer["byteLength"] = externalBuffers_.value(*path).size();
        }
    });
    updateGltfElements(root_, "images",
                       [](QJsonObject& image, const QString& /*id*/) { transformDataUri(image, stripGltfImage); });
}

// Each image stays at its offset, and its buffer view is shortened.
QByteArray GltfPackage::stripBufferImages(QByteArray buffer, const QString& bufferId) {
    QSet<QString> imageViewIds;
    collectBufferViewIds(root_.value("images"), imageViewIds);
    updateGltfElements(root_, "bufferViews", [&](QJsonObject& view, const QString& viewId) {
        if (toGltfId(view.value("buffer")) != bufferId || !imageViewIds.contains(viewId)) return;
        const auto [offset, size] = clampViewRange(view, buffer.size());
        const QByteArray stripped = stripGltfImage(buffer.sliced(offset, size));
        if (stripped.size() > size) return;
        buffer.replace(offset, size, stripped.leftJustified(size, 0));
        if (!stripped.isEmpty()) view["byteLength"] = stripped.size();
    });
    return buffer;
}

void GltfPackage::addExternalBuffer(const QString& path, const QString& bufferId) {
    const QByteArray original = stripBufferImages(readWholeFile(path), bufferId);
    QSet<QString> viewIds;
    collectBufferViewIds(root_, viewIds);
    const QMap<QString, QJsonObject> views = readGltfElements(root_, "bufferViews");
    for (const auto& [id, view] : views.asKeyValueRange()) {
        if (toGltfId(view["buffer"]) != bufferId || !viewIds.contains(id)) continue;
        const auto [offset, size] = clampViewRange(view, original.size());
        QByteArray& copy = externalBuffers_[path];
        copy.resize(std::max(copy.size(), offset + size), 0);
        copy.replace(offset, size, QByteArrayView(original).sliced(offset, size));
    }
}

QByteArray GltfPackage::encodeModel(const PackageLayout& layout) const {
    QJsonObject root = root_;
    for (const char* key : {"buffers", "images"}) {
        updateGltfElements(root, key, [&](QJsonObject& object, const QString& /*id*/) {
            const QString uri = object.value("uri").toString();
            if (uri.isEmpty() || uri.startsWith("data:")) return;
            if (const auto relocated = layout.relocateReference(uri, path_))
                object["uri"] = encodeRelativeUrl(*relocated);
        });
    }
    // Some exporters use the path of an image's source file as its name.
    updateGltfElements(root, "images", [](QJsonObject& image, const QString& /*id*/) {
        if (image.contains("name")) image["name"] = extractFileName(image.value("name").toString());
    });
    return file_.encodeWithJson(root, body_);
}

}  // namespace burnish
