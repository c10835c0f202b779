#include "models/files/gltf_file.h"

#include "models/files/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <cassert>

namespace burnish {
namespace {

// The file header ends with the file's length. A chunk header starts with the length of the chunk's data.
constexpr qsizetype glbHeaderSize = 12;
constexpr qsizetype chunkHeaderSize = 8;

std::string_view getGlbChunkData(std::string_view chunks) {
    if (std::ssize(chunks) < chunkHeaderSize) return {};
    return chunks.substr(chunkHeaderSize, qFromLittleEndian<quint32>(chunks.data()));
}

}  // namespace

GltfFile::GltfFile(const QByteArray& content)
    : binary_(content.startsWith("glTF") && content.size() > glbHeaderSize + chunkHeaderSize),
      content_(stripByteOrderMark(content)),
      json_(content_.constData(), content_.size()) {
    if (!binary_) return;
    const std::string_view chunks = json_.substr(glbHeaderSize);
    json_ = getGlbChunkData(chunks);
    afterJson_ = chunks.substr(chunkHeaderSize + json_.size());
}

std::string_view GltfFile::getBinaryChunk() const { return getGlbChunkData(afterJson_); }

QJsonObject GltfFile::parseJson(QJsonParseError* error) const {
    // Assimp accepts bytes that are not UTF-8, and ignores whatever follows a zero byte.
    const QString text = QString::fromUtf8(QByteArrayView(json_.substr(0, json_.find('\0'))));
    return QJsonDocument::fromJson(text.toUtf8(), error).object();
}

QByteArray GltfFile::encodeWithJson(const QJsonObject& root, QByteArrayView body) const {
    assert(body.isEmpty() || body.size() == std::ssize(this->getBinaryChunk()));
    QByteArray json = QJsonDocument(root).toJson(QJsonDocument::Compact);
    if (!binary_) return json;
    json.append(-json.size() & 3, ' ');
    QByteArray file = content_.first(glbHeaderSize + chunkHeaderSize) + json;
    const qsizetype bodyOffset = file.size() + chunkHeaderSize;
    file += QByteArrayView(afterJson_);
    if (!body.isEmpty()) file.replace(bodyOffset, body.size(), body);
    qToLittleEndian<quint32>(file.size(), file.data() + glbHeaderSize - sizeof(quint32));
    qToLittleEndian<quint32>(json.size(), file.data() + glbHeaderSize);
    return file;
}

QString toGltfId(const QJsonValue& reference) {
    return reference.isDouble() ? QString::number(reference.toInteger()) : reference.toString();
}

QMap<QString, QJsonObject> readGltfElements(const QJsonObject& root, const QString& collection) {
    QMap<QString, QJsonObject> elements;
    const QJsonArray array = root[collection].toArray();
    for (qsizetype index = 0; index < array.size(); ++index) elements[QString::number(index)] = array[index].toObject();
    const QJsonObject object = root[collection].toObject();
    for (const QString& key : object.keys()) elements[key] = object[key].toObject();
    return elements;
}

}  // namespace burnish
