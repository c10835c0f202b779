#include "models/import/ipc_archive.h"

#include "models/files/file_error.h"
#include "models/platform.h"

#include <algorithm>

namespace burnish {

void IpcArchive::transferBytes(void* bytes, std::size_t byteCount) {
    transferRawBytes(bytes, byteCount);
    byteOffset_ += byteCount;
}

qsizetype IpcArchive::serializeCount(qsizetype count, qsizetype itemSize) {
    serialize(count);
    if (const qint64 maxCount = maxByteCount_ / itemSize; count < 0 || count > maxCount) {
        throw DeserializationError(FileError::tr("byte %1: element count %2 is out of range (0 to %3)")
                                       .arg(byteOffset_ - sizeof count)
                                       .arg(count)
                                       .arg(maxCount));
    }
    return count;
}

// Arrays and lists grow as their items are read, so that a corrupt count commits no memory.
template <class Array>
void IpcArchive::serializeArray(Array& array) {
    constexpr qsizetype itemBytes = sizeof(typename Array::value_type);
    constexpr qsizetype itemsPerChunk = 1 << 16;
    const qsizetype count = serializeCount(std::ssize(array), itemBytes);
    if (!reading_) return transferBytes(array.data(), count * itemBytes);
    array.reserve(count);
    requestHugePages(array.data(), count * itemBytes);
    for (qsizetype readCount = 0; readCount < count; readCount += itemsPerChunk) {
        const qsizetype chunkSize = std::min(itemsPerChunk, count - readCount);
        array.resize(readCount + chunkSize);
        transferBytes(array.data() + readCount, chunkSize * itemBytes);
    }
}

template <class Item>
void IpcArchive::serializeList(QList<Item>& items) {
    const qsizetype count = serializeCount(items.size(), 1);
    for (qsizetype i = 0; i < count; ++i) serialize(reading_ ? items.emplace_back() : items[i]);
}

template <class T>
void IpcArchive::serializeShared(std::shared_ptr<const T>& pointer, SharedValues<T>& values) {
    const qsizetype nextIndex = reading_ ? values.read.size() : values.written.size();
    qsizetype index = pointer ? values.written.value(pointer.get(), nextIndex) : -1;
    serialize(index);
    if (index == nextIndex) {
        if (reading_) {
            values.read << std::make_shared<T>();
        } else {
            values.written[pointer.get()] = index;
        }
    }
    if (reading_) pointer = values.read.value(index);
    // The const_cast is safe: writing does not modify the value, and reading fills the object created above.
    if (index == nextIndex) serialize(const_cast<T&>(*pointer));
}

// A bool is sent as a byte, because not every byte value is a valid bool.
void IpcArchive::serialize(bool& flag) {
    auto byte = static_cast<std::uint8_t>(flag);
    serialize(byte);
    flag = byte != 0;
}

void IpcArchive::serialize(QString& text) { serializeArray(text); }

void IpcArchive::serialize(QStringList& texts) { serializeList(texts); }

void IpcArchive::serialize(Mesh& mesh) {
    serialize(mesh.primitive);
    serialize(mesh.bounds);
    serializeArray(mesh.positions);
    serializeArray(mesh.normals);
    serializeArray(mesh.uvs);
    serializeArray(mesh.colors);
    serializeArray(mesh.indices);
}

void IpcArchive::serialize(TextureImage& image) { serializeArray(image.embedded); }

void IpcArchive::serialize(ColorMaterial& tracking) {
    serialize(tracking.enabled);
    serialize(tracking.face);
    serialize(tracking.mode);
    serialize(tracking.source);
    serialize(tracking.color);
}

void IpcArchive::serialize(Material& material) {
    serialize(material.name);
    serialize(material.front);
    serialize(material.back);
    serialize(material.linked);
    serialize(material.colorMaterial);
    serialize(material.alphaMode);
    serialize(material.alphaCutoff);
    bool textured = material.texture.has_value();
    serialize(textured);
    if (!textured) return;
    Texture& texture = reading_ ? material.texture.emplace() : *material.texture;
    serialize(texture.path);
    serialize(texture.originalPath);
    serializeShared(texture.image, images_);
    serialize(texture.wrapU);
    serialize(texture.wrapV);
    serialize(texture.transform);
}

void IpcArchive::serialize(Node& node) {
    serialize(node.name);
    serialize(node.parent);
    serialize(node.transform);
}

void IpcArchive::serialize(Part& part) {
    serialize(part.name);
    serializeShared(part.mesh, meshes_);
    serialize(part.transform);
    serialize(part.material);
    serialize(part.node);
}

void IpcArchive::serialize(Model& model) {
    serializeList(model.materials);
    serializeList(model.nodes);
    serializeList(model.parts);
    serialize(model.origin);
    serialize(model.bounds);
    serialize(model.radius);
    serialize(model.files);
    serialize(model.missingFiles);
    serialize(model.expectedFiles);
}

}  // namespace burnish
