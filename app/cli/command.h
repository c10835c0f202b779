#pragma once

#include "cli/invocation.h"

namespace burnish {

struct Command {
    QString name;
    QString arguments;  // The argument syntax shown in the usage line.
    QString summary;
    QList<QCommandLineOption> options;  // In addition to the options that all commands share.
    // Throws UsageError or FileError.
    void (*run)(const Invocation&) = nullptr;
};

// Each is defined in the source file named after the command.
Command makeRenderCommand();
Command makeInfoCommand();
Command makeExportCommand();
Command makeExplainCommand();

inline QList<Command> listCommands() {
    return {makeRenderCommand(), makeInfoCommand(), makeExportCommand(), makeExplainCommand()};
}

}  // namespace burnish
