#pragma once

#include "ply_header.h"
#include "text.h"

#include <QtEndian>

#include <cmath>

namespace burnish {

// What stands for a full colour in that type.
inline double fullColorOf(PlyType type) {
    if (type == PlyType::Ushort) return 65535;
    return type < PlyType::Float ? 255 : 1;
}

// The numbers after a PLY header, one at a time.
class PlyData {
public:
    PlyData(std::string_view data, PlyEncoding encoding, const ImportJob& job)
        : data_(data), encoding_(encoding), job_(job) {}

    // Refuses a count that the rest of the file could not hold even at a byte each.
    void expect(double count) const {
        if (std::isnan(count) || count < 0 || count > static_cast<double>(data_.size())) failCutShort();
    }

    double next(PlyType type) {
        if (encoding_ == PlyEncoding::Ascii) return nextWord();
        switch (type) {
        case PlyType::Char: return nextBinary<qint8>();
        case PlyType::Uchar: return nextBinary<quint8>();
        case PlyType::Short: return nextBinary<qint16>();
        case PlyType::Ushort: return nextBinary<quint16>();
        case PlyType::Int: return nextBinary<qint32>();
        case PlyType::Uint: return nextBinary<quint32>();
        case PlyType::Float: return nextBinary<float>();
        default: return nextBinary<double>();
        }
    }

    // How many numbers the property has here.
    std::size_t nextCount(const PlyProperty& property) {
        if (!property.countType) return 1;
        const double count = next(*property.countType);
        expect(count);
        return static_cast<std::size_t>(count);
    }

    // Some text files leave out an empty list at the end of a line.
    bool atLineEnd() const {
        if (encoding_ != PlyEncoding::Ascii) return false;
        const std::size_t next = data_.find_first_not_of(" \t");
        return next == std::string_view::npos || data_[next] == '\n' || data_[next] == '\r';
    }

private:
    template <class T>
    T nextBinary() {
        if (data_.size() < sizeof(T)) failCutShort();
        const char* const bytes = std::to_address(data_.begin());
        data_.remove_prefix(sizeof(T));
        return encoding_ == PlyEncoding::BigEndian ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes);
    }

    double nextWord() {
        const std::string_view word = takeWord(data_);
        if (word.empty()) failCutShort();
        const std::optional<double> number = toNumber(word);
        if (!number) job_.fail(ImportJob::tr("“%1” is not a number").arg(decoded(word.substr(0, 40))));
        return *number;
    }

    [[noreturn]] void failCutShort() const {
        job_.fail(ImportJob::tr("it is cut short: it announces more than it holds"));
    }

    std::string_view data_;
    PlyEncoding encoding_;
    const ImportJob& job_;
};

}  // namespace burnish
