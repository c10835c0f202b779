#pragma once

#include "models/files/file_error.h"
#include "models/import/receive.h"

namespace burnish::test {

// An in-memory replacement for the import helper's pipe.
class MemoryIpcArchive : public IpcArchive {
public:
    // Returns the bytes that the import helper writes for `model`.
    static QByteArray serializeResponse(Model model) {
        MemoryIpcArchive archive(Mode::Writing, {}, std::numeric_limits<qint64>::max());
        IpcMessage message = IpcMessage::Model;
        QStringList warnings{"A warning."};
        archive.serialize(message);
        archive.serialize(model);
        archive.serialize(warnings);
        return archive.bytes_;
    }

    // Throws FileError if `response` is invalid.
    static Model deserializeResponse(const QByteArray& response) {
        MemoryIpcArchive archive(Mode::Reading, response, response.size());
        QStringList warnings;
        return receiveModel(archive, "a.obj", {}, warnings);
    }

private:
    MemoryIpcArchive(Mode direction, QByteArray bytes, qint64 maxByteCount)
        : IpcArchive(direction, maxByteCount), direction_(direction), bytes_(std::move(bytes)) {}

    void transferRawBytes(void* bytes, std::size_t count) override {
        const auto size = static_cast<qsizetype>(count);
        if (direction_ == Mode::Writing) {
            bytes_.append(static_cast<const char*>(bytes), size);
            return;
        }
        if (size > bytes_.size() - readOffset_)
            throw DeserializationError(QString("byte %1: unexpected end of data").arg(readOffset_));
        std::copy_n(bytes_.constData() + std::exchange(readOffset_, readOffset_ + size), size,
                    static_cast<char*>(bytes));
    }

    Mode direction_;
    QByteArray bytes_;
    qsizetype readOffset_ = 0;
};

}  // namespace burnish::test
