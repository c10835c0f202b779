#include "cli/command_line.h"

#include "cli/command.h"
#include "models/files/edit_distance.h"
#include "models/library/translations.h"
#include "models/platform.h"

#include <QFileInfo>

#include <optional>

namespace burnish {
namespace {

QString formatUsage(const Command& command) {
    return QString("burnish %1 %2").arg(command.name, command.arguments).simplified();
}

QString formatHelp(const Command& command, const Invocation& invocation) {
    QString help = Invocation::tr("Usage: %1 [OPTIONS]").arg(formatUsage(command)) + '\n' + command.summary + "\n\n";
    if (!command.run) {
        help += Invocation::tr("Commands, which need no display:") + '\n';
        for (const Command& other : listCommands())
            help += QString("  %1 %2\n").arg(formatUsage(other), -40).arg(other.summary);
        help += '\n';
    }
    return help + invocation.formatOptionsHelp();
}

// Removes the command name from `arguments` and returns that command, or the editor command if no name matches.
Command takeCommand(QStringList& arguments) {
    for (const Command& command : listCommands()) {
        if (command.name != arguments.value(1)) continue;
        arguments.removeAt(1);
        return command;
    }
    return {.arguments = Invocation::tr("[FILE]"),
            .summary = Invocation::tr("Opens a model, a preset or a document in the editor.")};
}

// Throws UsageError if `argument` is neither an option nor a path, treating it as a mistyped command name.
void rejectUnknownCommand(const QString& argument) {
    if (argument.isEmpty() || argument.startsWith('-') || argument.contains('.') || argument.contains('/') ||
        QFileInfo::exists(argument))
        return;
    constexpr qsizetype maxTypoCount = 2;
    QStringList names;
    for (const Command& command : listCommands()) names << command.name;
    const auto countTypos = [&](const QString& name) { return computeEditDistance(argument, name); };
    const QString closest = std::ranges::min(names, {}, countTypos);
    throw UsageError(countTypos(closest) <= maxTypoCount
                         ? Invocation::tr(R"(Unknown command "%1". Did you mean "%2"?)").arg(argument, closest)
                         : Invocation::tr("Unknown command \"%1\", and there is no such file. The commands are: %2.")
                               .arg(argument, names.join(", ")));
}

QString describeUnreachableDisplay() {
    QStringList settings;
    for (const char* name : displayVariables) {
        if (!qEnvironmentVariableIsEmpty(name)) settings << QString("%1=%2").arg(name, qEnvironmentVariable(name));
    }
    return Invocation::tr("The editor cannot connect to the display (%1). The other commands work without one.")
        .arg(settings.join(", "));
}

void requireDisplay() {
    if (!hasDisplay())
        throw UsageError(Invocation::tr("The editor needs a display. The other commands work without one."));
}

}  // namespace

std::variant<ExitCode, EditorRequest> runCommandLine(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::optional<Translations> translations(std::in_place);
    QStringList arguments = QCoreApplication::arguments();
    const Command command = takeCommand(arguments);
    try {
        if (!command.run) rejectUnknownCommand(arguments.value(1));
        const Invocation invocation(arguments, command.options);
        if (invocation.hasOption("help")) {
            printOutput(formatHelp(command, invocation));
        } else if (invocation.hasOption("version")) {
            printOutput("burnish " BURNISH_VERSION);
        } else if (command.run) {
            // JSON output is machine-readable, so its messages are not translated.
            if (arguments.contains("--json")) translations.reset();
            command.run(invocation);
        } else {
            requireDisplay();
            const QSize size = invocation.hasOption("size") ? invocation.parseSize() : QSize();
            return EditorRequest{invocation.getFilePath(), invocation.parseSceneOptions(), size,
                                 describeUnreachableDisplay()};
        }
        return ExitCode::Success;
    } catch (const UsageError& error) {
        const QString help = QString("burnish %1 --help").arg(command.name).simplified();
        printError(Invocation::tr("%1\nSee \"%2\".").arg(QString::fromUtf8(error.what()), help));
        return ExitCode::BadUsage;
    } catch (const FileError& error) {
        printError(error.message());
    } catch (const std::bad_alloc&) {
        printError(Invocation::tr("There is not enough memory."));
    }
    return ExitCode::BadFile;
}

}  // namespace burnish
