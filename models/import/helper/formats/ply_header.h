#pragma once

#include "../job.h"

#include <string_view>

namespace burnish {

enum class PlyType { Char, Uchar, Short, Ushort, Int, Uint, Float, Double };
enum class PlyEncoding { Ascii, LittleEndian, BigEndian };

struct PlyProperty {
    QByteArray name;
    PlyType type;
    std::optional<PlyType> countType;  // Set for a list.
};

struct PlyElement {
    QByteArray name;
    qint64 count;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    PlyEncoding encoding = PlyEncoding::Ascii;
    std::vector<PlyElement> elements;
    QString texture;
};

// Takes the header from the content, and leaves the data. Elements that hold nothing are left out.
PlyHeader takePlyHeader(std::string_view& content, const ImportJob& job);

}  // namespace burnish
