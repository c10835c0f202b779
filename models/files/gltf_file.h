#pragma once

#include <QJsonObject>
#include <QJsonParseError>
#include <QMap>

#include <string_view>

namespace burnish {

// Either of glTF's containers: JSON alone, or a .glb, in which a binary chunk may follow the JSON.
class GltfFile {
public:
    explicit GltfFile(const QByteArray& content);

    bool isBinary() const { return binary_; }
    std::string_view json() const { return json_; }
    // The binary chunk's data.
    std::string_view getBinaryChunk() const;

    // Returns an empty object if the JSON is not valid, and stores the cause in `error` unless that is null.
    QJsonObject parseJson(QJsonParseError* error = nullptr) const;

    // Returns the file's content with `root` as its JSON. A non-empty `body` replaces the binary chunk's data and must
    // have the same size.
    QByteArray encodeWithJson(const QJsonObject& root, QByteArrayView body = {}) const;

private:
    bool binary_;
    QByteArray content_;
    std::string_view json_;
    std::string_view afterJson_;
};

// glTF 2 keeps its elements in arrays and refers to them by index. glTF 1 keeps them in objects and refers to them by
// key. An ID is either of these, as a string.
QString toGltfId(const QJsonValue& reference);
// The elements of `collection`, such as "buffers", by ID.
QMap<QString, QJsonObject> readGltfElements(const QJsonObject& root, const QString& collection);

}  // namespace burnish
