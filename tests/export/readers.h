// Wrappers for third-party file readers. Each throws if its program fails or prints a warning.
#pragma once

#include "models/export/export.h"
#include "samples/samples.h"

#include <QJsonObject>

namespace burnish::test {

// Runs `program` and parses its standard output as JSON.
QJsonObject runProgram(const QString& program, const QStringList& arguments);

// Selects the reader by the suffix of `path`. The result has "materials", each with "name", "front" and optionally
// "back", "doubleSided" and "texture". Some readers add "corners" (triangle vertices) and "paths" (node paths).
QJsonObject readWithExternalReader(const QString& path);

QStringList validateGltf(const QString& path);

Side parseSideJson(const QJsonValue& json);

class ExportDirectory : public SampleDirectory {
public:
    // Exports `subject` in the format given by the suffix of `name`, and returns the path.
    QString exportFile(const ExportSubject& subject, const QString& name, const ExportOptions& options = {},
                       OverwritePolicy existing = OverwritePolicy::Protect) const;
    QString write(const QString& name, const QByteArray& content) const {
        return SampleDirectory::writeFiles({{name, content}});
    }
    // Maps the relative path of every file and directory to its content.
    QMap<QString, QByteArray> readContents() const;
};

}  // namespace burnish::test
