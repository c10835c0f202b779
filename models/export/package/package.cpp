#include "models/export/package/package.h"

#include "models/export/package/gltf_package.h"
#include "models/export/package/package_layout.h"
#include "models/export/package/text_references.h"
#include "models/files/image_metadata.h"
#include "models/files/whole_file.h"
#include "models/open/open.h"

#include <QDir>
#include <QRegularExpression>

namespace burnish {
namespace {

bool isMaterialLibrary(const QString& path) {
    static const QRegularExpression definition(R"((*ANYCRLF)(?im)^[ \t]*newmtl(\s|$))");
    const QFileInfo file(path);
    return file.isReadable() && file.size() > 0 &&
           QString::fromLatin1(stripByteOrderMark(readWholeFile(path))).contains(definition);
}

// For some formats Assimp opens any referenced file and does not report whether it parsed it, so check the suffix.
bool isAssimpSideFile(const QString& path) {
    static const QStringList suffixes =
        getModelSuffixes() + QStringList{"lmp", "mat", "material", "md5anim", "shader", "skeleton", "skin"};
    return suffixes.contains(QFileInfo(QFileInfo(path).canonicalFilePath()).suffix(), Qt::CaseInsensitive);
}

// Overwrites each of `images` in a model file, raw or encoded as text, with its stripped copy. The copy is padded with
// zeros, so that the file's offsets stay valid.
QByteArray stripEmbeddedImages(QByteArray content, const QSet<QByteArray>& images) {
    for (const QByteArray& image : images) {
        const QByteArray stripped = stripImageMetadata(image).leftJustified(image.size(), 0);
        if (stripped == image || stripped.size() != image.size()) continue;
        content.replace(image, stripped).replace(image.toBase64(), stripped.toBase64());
        content.replace(image.toHex(), stripped.toHex()).replace(image.toHex().toUpper(), stripped.toHex());
    }
    return content;
}

}  // namespace

void packageModel(Model& model, Output& output) {
    QStringList texturePaths;
    QSet<QByteArray> embeddedImages;
    for (const Material& material : std::as_const(model.materials)) {
        const std::optional<Texture> texture = material.imported ? material.imported->texture : std::nullopt;
        if (!texture || !texture->isLoaded()) continue;
        if (texture->image->embedded.isEmpty()) {
            texturePaths << texture->path;
        } else {
            embeddedImages << texture->image->embedded;
        }
    }
    texturePaths.removeDuplicates();
    output.setExpectedRowCount(texturePaths.size() + 1);

    const QString modelPath = model.source.path;
    const QByteArray modelContent = readWholeFile(modelPath);
    const ReferenceSyntax syntax = detectReferenceSyntax(modelPath, modelContent);
    std::optional<GltfPackage> gltf;
    QStringList sidePaths = model.files;
    sidePaths.removeAll(modelPath);
    if (syntax == ReferenceSyntax::Gltf) {
        gltf.emplace(model, modelContent);
        sidePaths = gltf->listBufferPaths();
    } else {
        sidePaths.removeIf([&](const QString& path) {
            return !(syntax == ReferenceSyntax::Wavefront ? isMaterialLibrary(path) : isAssimpSideFile(path));
        });
    }

    // References that cannot be rewritten stay valid if sibling directories keep their positions.
    const int maxParentCount = syntax == ReferenceSyntax::Unknown ? 2 : 0;
    const PackageLayout layout(model.source, sidePaths + texturePaths, maxParentCount);
    const QDir outputDirectory = QFileInfo(output.path()).dir();
    QStringList copyDirectories;
    const auto addCopy = [&](const QString& path, const QByteArray& content) {
        const QString name = output.getFileStem() + "_files/" + layout.getCopyName(path);
        output.addSideFile(name, content);
        copyDirectories << QFileInfo(outputDirectory.filePath(name)).path();
        return outputDirectory.filePath(name);
    };

    model.source.path = addCopy(modelPath, gltf ? gltf->encodeModel(layout)
                                                : rewriteReferences(stripEmbeddedImages(modelContent, embeddedImages),
                                                                    modelPath, syntax, layout));
    for (const QString& path : std::as_const(sidePaths)) {
        addCopy(path,
                gltf ? gltf->getBufferContent(path) : rewriteReferences(readWholeFile(path), path, syntax, layout));
    }
    output.advanceProgress(1);
    for (const QString& path : std::as_const(texturePaths)) {
        const QByteArray image = stripImageMetadata(readWholeFile(path));
        if (image.isEmpty()) throw FileError(path, FileError::tr("it is no longer a valid image"));
        addCopy(path, image);
        output.advanceProgress(1);
    }
    // A model in a binary format may still reference a file by a path that does not resolve to its copy.
    copyDirectories.removeDuplicates();
    model.source.searchDirectories = copyDirectories.sliced(1);
}

}  // namespace burnish
