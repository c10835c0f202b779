#include "fuzz/targets.h"

#include "models/files/file_error.h"
#include "models/files/scene_fields.h"
#include "models/scene/validation.h"
#include "samples/samples.h"

namespace burnish::test {

bool FuzzTarget::tryParse(const QByteArray& input) const {
    try {
        parseInput(input);
        return true;
    } catch (const FileError& error) {
        requireProperty(!error.path().isEmpty(), "a FileError has a path");
        return false;
    }
}

const QList<FuzzTarget>& getFuzzTargets() {
    static const QList<FuzzTarget> targets = makeNativeFormatTargets() + makeImportTargets();
    return targets;
}

void requireProperty(bool condition, const char* property) {
    if (!condition) throw std::logic_error(std::string("Property violated: ") + property);
}

void requireNoFileError(const std::function<void()>& callback) {
    try {
        callback();
    } catch (const FileError& error) {
        throw std::logic_error(std::string("Burnish cannot read its own output: ") + error.what());
    }
}

void requireJsonRoundTrip(const Material& material) {
    requireProperty(validateMaterial(material).has_value(), "a material is valid");
    const QJsonObject saved = toJson(material);
    Material reloaded;
    requireNoFileError(
        [&] { JsonFields::readObject({}, saved, [&](JsonFields& fields) { describeFields(fields, reloaded); }); });
    requireProperty(reloaded.front == material.front && reloaded.back == material.back && toJson(reloaded) == saved,
                    "a material round-trips");
}

QString writeTemporaryFile(const QString& name, const QByteArray& content) {
    static const SampleDirectory directory;
    // Some file systems sync to disk when a file is overwritten.
    QFile::remove(directory.filePath(name));
    return directory.writeFiles({{name, content}});
}

}  // namespace burnish::test
