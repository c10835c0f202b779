#pragma once

#include "models/scene/scene.h"

#include <QSize>

#include <functional>
#include <variant>

namespace burnish {

enum class ExitCode { Success = 0, BadFile = 1, BadUsage = 2 };

struct EditorRequest {
    QString path;  // May be empty.
    std::function<void(Scene&)> prepare;
    QSize size;            // Invalid unless --size was given.
    QString displayError;  // The message to print if the display is unreachable.
};

// Runs the subcommand named in `argv`, which needs no display. Without a subcommand, returns an EditorRequest.
std::variant<ExitCode, EditorRequest> runCommandLine(int& argc, char** argv);

}  // namespace burnish
