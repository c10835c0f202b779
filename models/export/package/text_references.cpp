#include "models/export/package/text_references.h"

#include "models/export/output.h"
#include "models/files/whole_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace burnish {
namespace {

// Replaces the last group that each match captures. Latin-1 maps bytes to characters one to one.
QByteArray replaceCaptures(const QByteArray& content, const QString& pattern,
                           const std::function<QByteArray(const QByteArray&)>& replace) {
    QByteArray output;
    qsizetype copiedSize = 0;
    const QRegularExpression expression("(*ANYCRLF)(?im)" + pattern);
    const QString text = QString::fromLatin1(content);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        output += QByteArrayView(content).sliced(copiedSize, match.capturedStart(group) - copiedSize);
        output += replace(match.captured(group).toLatin1());
        copiedSize = match.capturedEnd(group);
    }
    return output.append(QByteArrayView(content).sliced(copiedSize));
}

// Leaves only the file name of each absolute path.
QByteArray removeDirectories(const QByteArray& comment) {
    return replaceCaptures(comment,
                           R"((?<![^\s'"(=#])((?:file:/*|[a-z]:[/\\]|/|\\\\)(?:[^\s/\\'"<>][^/\\'"<>]*[/\\]+)+))",
                           [](const QByteArray& /*directory*/) { return QByteArray(); });
}

}  // namespace

ReferenceSyntax detectReferenceSyntax(const QString& path, const QByteArray& content) {
    static const QRegularExpression objVertex(R"((*ANYCRLF)(?m)^v[ \t]+[-+.\d])");
    const QByteArray start = stripByteOrderMark(content.left(1 << 16)).trimmed();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "obj" || suffix == "mtl") return ReferenceSyntax::Wavefront;
    if (start.startsWith("glTF") || start.startsWith('{')) return ReferenceSyntax::Gltf;
    if (start.startsWith('<')) return ReferenceSyntax::Xml;
    if (start.startsWith("ply")) return ReferenceSyntax::Ply;
    return QString::fromLatin1(start).contains(objVertex) ? ReferenceSyntax::Wavefront : ReferenceSyntax::Unknown;
}

QByteArray rewriteReferences(const QByteArray& content, const QString& path, ReferenceSyntax syntax,
                             const PackageLayout& layout) {
    const auto relocate = [&](const QByteArray& reference) {
        const std::optional<QString> relocated = layout.relocateReference(QString::fromUtf8(reference), path);
        if (!relocated) return reference;
        return (syntax == ReferenceSyntax::Xml ? encodeRelativeUrl(*relocated) : *relocated).toUtf8();
    };
    switch (syntax) {
    case ReferenceSyntax::Wavefront: {
        // An option of a map has one word, or up to three numbers. `mtllib` may list several files.
        const QByteArray text =
            replaceCaptures(stripByteOrderMark(content),
                            R"((?:^[ \t]*(?:mtllib|map_\w+|bump|disp|decal|refl|norm)|\G(?<=\.mtl))[ \t]+(?!#))"
                            R"((?:-[a-z]+(?:(?:[ \t]+[-+]?[\d.]+(?:e[-+]?\d+)?){1,3}|[ \t]+\S+)[ \t]+)*)"
                            R"((\S.*?)(?=(?<=\.mtl)[ \t]|[ \t]+(?:-[a-z]+|#)[ \t]|[ \t]*$))",
                            relocate);
        return replaceCaptures(text, R"((?:^|[ \t])#(.*))", removeDirectories);
    }
    case ReferenceSyntax::Xml:
        // Outside an <image>, Collada's <init_from> has an ID, which may look like a file name.
        return replaceCaptures(
            content,
            R"((?:<source_data>|<image\s(?:[^<]++|<(?!/image>))*?<(?:init_from|ref)>)\s*([^<\s][^<]*?)\s*<)"
            R"(|\burl=(?:'\s*"|"\s*&quot;|['"]))"
            R"((?!data:|#|&quot;|")([^'"&<>]+))",
            relocate);
    case ReferenceSyntax::Ply: {
        const qsizetype headerSize = std::max<qsizetype>(content.indexOf("end_header"), 0);
        const QByteArray header =
            replaceCaptures(content.first(headerSize), R"(^comment[ \t]+TextureFile[ \t]+(.*\S))", relocate);
        return replaceCaptures(header, "^comment(.*)", removeDirectories) + content.sliced(headerSize);
    }
    default: return content;
    }
}

}  // namespace burnish
