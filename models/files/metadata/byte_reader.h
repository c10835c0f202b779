#pragma once

#include <QByteArray>
#include <QtEndian>

#include <bit>
#include <exception>

namespace burnish {

// The data is malformed, or is a variant of its format that the filter does not parse.
class UnsupportedContainer : public std::exception {};

// A cursor over binary data. A read beyond the end throws UnsupportedContainer.
class ByteReader {
public:
    ByteReader(QByteArrayView data, std::endian byteOrder) : data_(data), byteOrder_(byteOrder) {}

    qint64 position() const { return position_; }
    qint64 getRemainingSize() const { return data_.size() - position_; }

    // Returns a reader of the same data whose cursor is at `position`.
    ByteReader seekTo(qint64 position) const {
        ByteReader reader(data_, byteOrder_);
        reader.readBytes(position);
        return reader;
    }

    QByteArrayView readBytes(qint64 size) {
        if (size < 0 || size > getRemainingSize()) throw UnsupportedContainer();
        position_ += size;
        return data_.sliced(position_ - size, size);
    }

    template <std::integral Integer>
    Integer read() {
        const char* bytes = readBytes(sizeof(Integer)).data();
        return byteOrder_ == std::endian::big ? qFromBigEndian<Integer>(bytes) : qFromLittleEndian<Integer>(bytes);
    }

private:
    QByteArrayView data_;
    std::endian byteOrder_;
    qint64 position_ = 0;
};

template <std::integral Integer>
QByteArray encodeInteger(qint64 value, std::endian byteOrder) {
    const auto narrowed = static_cast<Integer>(value);
    const Integer ordered = byteOrder == std::endian::native ? narrowed : std::byteswap(narrowed);
    return {reinterpret_cast<const char*>(&ordered), sizeof ordered};
}

}  // namespace burnish
