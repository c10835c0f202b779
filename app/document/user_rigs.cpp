#include "document/user_rigs.h"

#include "models/files/file_error.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace burnish {

QString getUserRigDirectory() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/rigs"; }

QString getUserRigPath(const QString& name) {
    return getUserRigDirectory() + '/' + QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + '.' + rigSuffix;
}

UserRigs readUserRigs() {
    UserRigs result;
    for (const QFileInfo& file : QDir(getUserRigDirectory()).entryInfoList({"*." + rigSuffix}, QDir::Files)) {
        try {
            QStringList warnings;
            result.rigs.append(readRig(file.filePath(), &warnings));
            for (const QString& warning : std::as_const(warnings))
                result.errors << FileError(file.filePath(), warning).message();
        } catch (const FileError& error) {
            result.errors.append(error.message());
        }
    }
    return result;
}

void saveUserRig(const Rig& rig) {
    QDir().mkpath(getUserRigDirectory());
    writeRig(rig, getUserRigPath(rig.name));
}

}  // namespace burnish
