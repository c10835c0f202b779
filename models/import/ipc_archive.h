// The protocol from the import helper to its parent process. Both are built together, so values are sent in their
// in-memory representation.
#pragma once

#include "models/scene/model.h"

#include <QHash>

#include <stdexcept>
#include <type_traits>

namespace burnish {

// The stream is any number of Progress messages, each with a float, followed by either a Failure with its cause or a
// Model with its warnings.
enum class IpcMessage { Progress, Failure, Model };

// The received data is invalid. The message is translated, and names the value and its position.
class DeserializationError : public std::runtime_error {
public:
    explicit DeserializationError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// A bidirectional serializer for one end of the pipe: the same calls write in Writing mode and read in Reading mode.
class IpcArchive {
public:
    enum class Mode { Writing, Reading };

    // `maxByteCount` limits the declared size of each list.
    explicit IpcArchive(Mode mode, qint64 maxByteCount = qint64{1} << 40)
        : reading_(mode == Mode::Reading), maxByteCount_(maxByteCount) {}
    virtual ~IpcArchive() = default;

    template <class T>
        requires std::is_trivially_copyable_v<T>
    void serialize(T& value) {
        transferBytes(&value, sizeof value);
    }
    void serialize(bool& flag);
    void serialize(QString& text);
    void serialize(QStringList& texts);
    // Serializes everything except the model's source and the textures' decoded pixels.
    void serialize(Model& model);

protected:
    virtual void transferRawBytes(void* bytes, std::size_t count) = 0;

private:
    // A shared value is serialized once, and referred to by its index after that.
    template <class T>
    struct SharedValues {
        QHash<const T*, qsizetype> written;
        QList<std::shared_ptr<const T>> read;
    };

    // Calls transferRawBytes() and advances byteOffset_.
    void transferBytes(void* bytes, std::size_t byteCount);
    qsizetype serializeCount(qsizetype count, qsizetype itemSize);
    template <class Array>
    void serializeArray(Array& array);
    template <class Item>
    void serializeList(QList<Item>& items);
    template <class T>
    void serializeShared(std::shared_ptr<const T>& pointer, SharedValues<T>& values);

    void serialize(Mesh& mesh);
    void serialize(TextureImage& image);
    void serialize(ColorMaterial& tracking);
    void serialize(Material& material);
    void serialize(Node& node);
    void serialize(Part& part);

    bool reading_;
    qint64 maxByteCount_;
    std::size_t byteOffset_ = 0;
    SharedValues<Mesh> meshes_;
    SharedValues<TextureImage> images_;
};

}  // namespace burnish
