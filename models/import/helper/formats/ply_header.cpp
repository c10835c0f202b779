#include "ply_header.h"

#include "text.h"

namespace burnish {
namespace {

// Each type has two names.
constexpr std::array plyTypeNames{"char", "uchar", "short", "ushort", "int",   "uint",   "float",   "double",
                                  "int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"};

PlyType plyType(std::string_view word, const ImportJob& job) {
    const auto* name = std::ranges::find_if(plyTypeNames, [&](const char* known) { return isKeyword(word, known); });
    if (name == plyTypeNames.end()) job.fail(ImportJob::tr("its header has the unknown type “%1”").arg(decoded(word)));
    return static_cast<PlyType>((name - plyTypeNames.begin()) % (plyTypeNames.size() / 2));
}

QByteArray takePlyName(std::string_view& line) { return decoded(takeWord(line)).toLower().toUtf8(); }

PlyProperty plyProperty(std::string_view line, const ImportJob& job) {
    PlyProperty property{};
    std::string_view type = takeWord(line);
    if (isKeyword(type, "list")) {
        property.countType = plyType(takeWord(line), job);
        type = takeWord(line);
    }
    property.type = plyType(type, job);
    property.name = takePlyName(line);
    return property;
}

PlyElement plyElement(std::string_view line, const ImportJob& job) {
    const QByteArray name = takePlyName(line);
    bool valid = false;
    const qint64 count = takePlyName(line).toLongLong(&valid);
    if (!valid || count < 0) job.fail(ImportJob::tr("its header has no valid count of “%1”").arg(name));
    return {name, count};
}

}  // namespace

PlyHeader takePlyHeader(std::string_view& content, const ImportJob& job) {
    if (!isKeyword(takeWord(content), "ply")) job.fail(ImportJob::tr("it does not start as a PLY model does"));
    const bool endsLinesWithReturn = content.starts_with('\r') && !content.starts_with("\r\n");
    PlyHeader header;
    while (!content.empty()) {
        // Binary data may start with a byte that looks like a line end, so exactly one is taken.
        std::string_view line = content.substr(0, content.find(endsLinesWithReturn ? '\r' : '\n'));
        content.remove_prefix(std::min(line.size() + 1, content.size()));
        const std::string_view keyword = takeWord(line);
        if (isKeyword(keyword, "end_header")) {
            std::erase_if(header.elements,
                          [](const PlyElement& element) { return element.count == 0 || element.properties.empty(); });
            return header;
        }
        if (isKeyword(keyword, "format")) {
            const std::string_view encoding = takeWord(line);
            if (isKeyword(encoding, "binary_little_endian")) header.encoding = PlyEncoding::LittleEndian;
            if (isKeyword(encoding, "binary_big_endian")) header.encoding = PlyEncoding::BigEndian;
        } else if (isKeyword(keyword, "element")) {
            header.elements.push_back(plyElement(line, job));
        } else if (isKeyword(keyword, "property") && !header.elements.empty()) {
            header.elements.back().properties.push_back(plyProperty(line, job));
        } else if (isKeyword(keyword, "comment") && isKeyword(takeWord(line), "texturefile") &&
                   header.texture.isEmpty()) {
            header.texture = decoded(trimmed(line));
        }
    }
    job.fail(ImportJob::tr("it is cut short in its header"));
}

}  // namespace burnish
