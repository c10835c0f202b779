#include "models/files/document_file.h"

#include "models/files/edits.h"
#include "models/files/json_file.h"
#include "models/files/paths.h"
#include "models/files/scene_fields.h"
#include "models/files/whole_file.h"

namespace burnish {
namespace {

constexpr const char* documentFormat = "burnish-document";

void describeDocument(JsonFields& fields, Scene& scene, Edits& edits) {
    describeGroup(fields, "model", scene.model.source);
    describeGroup(fields, "edits", edits);
    describeGroup(fields, "lighting", scene.lighting);
    describeGroup(fields, "camera", scene.camera);
    describeGroup(fields, "palette", scene.palette);
    describeGroup(fields, "display", scene.display);
}

}  // namespace

void saveDocument(const Scene& scene, const QString& path) {
    requireNoNewerVersion(path);
    writeWholeFile(resolvePath(path), serializeDocument(scene, path));
}

QByteArray serializeDocument(Scene scene, const QString& path) {
    Edits edits = extractEdits(scene.model, path);
    return writeJsonText(path, documentFormat, [&](JsonFields& fields) { describeDocument(fields, scene, edits); });
}

Scene readDocument(const QString& path, Edits& edits, QStringList* warnings) {
    Scene scene;
    const QStringList keyWarnings =
        readJsonFile(path, documentFormat, [&](JsonFields& fields) { describeDocument(fields, scene, edits); });
    if (warnings) *warnings << keyWarnings;
    return scene;
}

}  // namespace burnish
