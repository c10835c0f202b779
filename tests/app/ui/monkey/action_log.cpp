#include "monkey/action_log.h"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <map>
#include <tuple>

namespace burnish::test {
namespace {

constexpr qsizetype maxLoggedActionCount = 40;
constexpr unsigned actionTimeoutSeconds = 600;

// Formatted in advance, because a signal handler must not allocate.
QByteArray crashReportText;
std::map<int, struct sigaction> previousSignalHandlers{{SIGABRT, {}}, {SIGALRM, {}}, {SIGSEGV, {}}};

void restoreSignalHandlers() {
    for (const auto& [signal, handler] : previousSignalHandlers) sigaction(signal, &handler, nullptr);
}

// After this handler returns, SIGSEGV or SIGABRT is raised again and reaches the previous handler.
void printCrashReport(int signal) {
    std::ignore = write(STDERR_FILENO, crashReportText.constData(), crashReportText.size());
    restoreSignalHandlers();
    if (signal == SIGALRM) std::abort();
}

QString formatNamedCounts(const QMap<QString, int>& counts) {
    QStringList items;
    for (const auto [name, count] : counts.asKeyValueRange()) items << QString("%1 %2").arg(name).arg(count);
    return items.join(", ");
}

}  // namespace

ActionLog::ActionLog(quint32 seed) : seed_(seed) {
    struct sigaction handler{};
    handler.sa_handler = printCrashReport;
    for (auto& [signal, previousHandler] : previousSignalHandlers) sigaction(signal, &handler, &previousHandler);
}

ActionLog::~ActionLog() {
    alarm(0);
    restoreSignalHandlers();
}

void ActionLog::beginAction(const QString& kind) {
    alarm(actionTimeoutSeconds);
    ++countsByKind_[kind];
    lines_ << QString("%1. %2:").arg(++actionCount_).arg(kind);
    if (lines_.size() > maxLoggedActionCount) lines_.removeFirst();
    crashReportText = formatRecentActions();
}

void ActionLog::appendDetail(const QString& detail) {
    if (lines_.isEmpty()) return;
    lines_.last() += ' ' + detail + ';';
    crashReportText = formatRecentActions();
}

QByteArray ActionLog::formatRecentActions() const {
    return QString("The last actions with seed %1:\n%2\n").arg(seed_).arg(lines_.join('\n')).toUtf8();
}

QString ActionLog::formatSummary() const {
    return QString("%1 actions with seed %2: %3.\nEvents: %4.")
        .arg(actionCount_)
        .arg(seed_)
        .arg(formatNamedCounts(countsByKind_), formatNamedCounts(countsByEvent_));
}

}  // namespace burnish::test
