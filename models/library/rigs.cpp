#include "models/library/rigs.h"

#include "models/files/json_file.h"
#include "models/files/scene_fields.h"
#include "models/library/resources.h"

#include <QFileInfo>

namespace burnish {
namespace {

constexpr const char* rigFormat = "burnish-rig";

void describeRig(JsonFields& fields, Rig& rig) {
    fields.mapField("name", rig.name);
    describeFields(fields, rig.lighting);
}

}  // namespace

const QList<Rig>& getBuiltInRigs() {
    static const QList<Rig> rigs = [] {
        QList<Rig> all;
        for (const QString& path : listResourceFiles("rigs", rigSuffix)) all << readRig(path);
        return all;
    }();
    return rigs;
}

Rig readRig(const QString& path, QStringList* warnings) {
    Rig rig{.name = QFileInfo(path).completeBaseName()};
    const QStringList keyWarnings =
        readJsonFile(path, rigFormat, [&](JsonFields& fields) { describeRig(fields, rig); });
    if (warnings) *warnings << keyWarnings;
    return rig;
}

void writeRig(const Rig& rig, const QString& path) {
    Rig written = rig;
    writeJsonFile(path, rigFormat, [&](JsonFields& fields) { describeRig(fields, written); });
}

}  // namespace burnish
