#include "ui/display_guard.h"

#include <QStringList>

#include <cstdio>
#include <cstdlib>
#include <mutex>

namespace burnish {
namespace {

// A message handler has no context parameter, and may be called on any thread.
struct DisplayGuardState {
    std::mutex mutex;
    QString message;
    int exitCode = 0;
    QStringList deferredMessages;
};

DisplayGuardState& getDisplayGuardState() {
    static DisplayGuardState state;
    return state;
}

void handleStartupMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    DisplayGuardState& state = getDisplayGuardState();
    const std::scoped_lock lock(state.mutex);
    state.deferredMessages << text;
    if (type != QtFatalMsg) return;
    std::fprintf(stderr, "burnish: %s\nQt: %s\n", qUtf8Printable(state.message),
                 qUtf8Printable(state.deferredMessages.first().trimmed()));
    // Static destructors must not run while the application is partly constructed.
    std::_Exit(state.exitCode);
}

}  // namespace

DisplayGuard::DisplayGuard(const QString& message, int exitCode)
    : previousHandler_(qInstallMessageHandler(handleStartupMessage)) {
    getDisplayGuardState().message = message;
    getDisplayGuardState().exitCode = exitCode;
}

DisplayGuard::~DisplayGuard() {
    qInstallMessageHandler(previousHandler_);
    DisplayGuardState& state = getDisplayGuardState();
    const std::scoped_lock lock(state.mutex);
    for (const QString& text : std::exchange(state.deferredMessages, {})) qWarning("%s", qUtf8Printable(text));
}

}  // namespace burnish
