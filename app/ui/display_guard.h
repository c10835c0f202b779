#pragma once

#include <QString>

namespace burnish {

// Qt aborts if it cannot connect to the display. While a DisplayGuard exists, the process instead prints `message` and
// Qt's reason, and exits with `exitCode`. Qt's other messages are deferred until the guard is destroyed.
class DisplayGuard {
public:
    DisplayGuard(const QString& message, int exitCode);
    ~DisplayGuard();
    Q_DISABLE_COPY_MOVE(DisplayGuard)

private:
    QtMessageHandler previousHandler_;
};

}  // namespace burnish
