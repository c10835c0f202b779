#pragma once

#include <QWidget>

#include <functional>

namespace burnish {

struct Notice {
    enum class Kind { Information, Warning, Error };

    struct Action {
        QString label;
        std::function<void()> callback;
    };

    Kind kind = Kind::Error;
    QString text;             // Plain text, never parsed as markup.
    QString topic = "error";  // A notice replaces the previous one with the same topic.
    QList<Action> actions;
};

// Non-modal notification cards, shown over the viewport until they are dismissed.
class Notices : public QWidget {
    Q_OBJECT

public:
    // The cards are positioned at the bottom of `parent`.
    explicit Notices(QWidget* parent);

    void post(const Notice& notice);
    // Posts a card that contains `contents` in a row.
    void post(const QString& topic, const QList<QWidget*>& contents);
    void dismiss(const QString& topic);

    // Calls `operation`, and posts any FileError that it throws. Returns true on success.
    bool runReportingErrors(const std::function<void()>& operation);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updatePosition();
};

}  // namespace burnish
