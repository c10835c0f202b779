#pragma once

#include <QMap>
#include <QStringList>

namespace burnish::test {

// Counts the monkey actions and records the most recent ones. While an instance exists, its signal handlers print those
// actions on a crash, and abort the process if an action times out.
class ActionLog {
public:
    explicit ActionLog(quint32 seed);
    ~ActionLog();
    Q_DISABLE_COPY_MOVE(ActionLog)

    void beginAction(const QString& kind);
    // Appends `detail` to the entry of the current action.
    void appendDetail(const QString& detail);
    // Increments the counter of `event`, which the summary lists separately from the actions.
    void countEvent(const QString& event) { ++countsByEvent_[event]; }

    int actionCount() const { return actionCount_; }
    QByteArray formatRecentActions() const;
    QString formatSummary() const;

private:
    quint32 seed_;
    int actionCount_ = 0;
    QStringList lines_;
    QMap<QString, int> countsByKind_;
    QMap<QString, int> countsByEvent_;
};

}  // namespace burnish::test
