#include "models/import/receive.h"

#include "models/files/file_error.h"
#include "models/scene/validation.h"

namespace burnish {

Model receiveModel(IpcArchive& helper, const QString& path, const Progress& progress, QStringList& warnings) try {
    IpcMessage message{};
    for (helper.serialize(message); message == IpcMessage::Progress; helper.serialize(message)) {
        float fraction = 0;
        helper.serialize(fraction);
        if (fraction >= 0 && fraction <= 1) progress.reportFraction(fraction);
    }
    if (message == IpcMessage::Failure) {
        QString cause;
        helper.serialize(cause);
        throw FileError(path, cause);
    }
    Model model;
    QStringList received;
    helper.serialize(model);
    helper.serialize(received);
    if (const ValidationResult result = validateModel(model); !result) throw DeserializationError(result.error());
    warnings << received;
    return model;
} catch (const DeserializationError& error) {
    throw FileError(path, FileError::tr("the importer returned invalid data: %1").arg(error.what()));
}

}  // namespace burnish
