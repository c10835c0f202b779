#pragma once

#include "models/open/open.h"

#include <QCommandLineParser>
#include <QSize>

class QJsonObject;

namespace burnish {

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

// The parsed command line, including the options that all commands share. Methods throw UsageError or FileError.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    // `arguments[0]` is the name of the program or the command.
    Invocation(const QStringList& arguments, const QList<QCommandLineOption>& commandOptions);

    static QCommandLineOption makeJsonOption();

    bool hasOption(const QString& option) const { return parser_.isSet(option); }
    QString getRequiredOption(const QString& option) const;
    QString formatOptionsHelp() const;

    // Returns the FILE argument, or an empty string.
    QString getFilePath() const { return parser_.positionalArguments().value(0); }
    QSize parseSize() const;
    // Returns a function that applies the shared options to a scene.
    std::function<void(Scene&)> parseSceneOptions() const;
    // Opens FILE, or the default scene without one, and applies the shared options. Prints warnings to stderr.
    OpenResult openScene() const;

private:
    QCommandLineParser parser_;
};

// Writes to stdout. Throws FileError if the write fails.
void printOutput(const QString& text);
void printOutput(const QJsonObject& json);
// Writes `message` to stderr as one line.
void printError(const QString& message);

}  // namespace burnish
