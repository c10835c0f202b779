#pragma once

#include <QWidget>

class QLabel;

namespace burnish {

class Attempt;
class ColorMatch;
class IconView;
class MessageCard;
struct Goal;

// Shows the current lesson's task: its controls, the status of its goals, help and the conclusion.
class TaskPanel : public QWidget {
    Q_OBJECT

public:
    TaskPanel(Attempt& attempt, bool isLastLesson, QWidget* parent = nullptr);

signals:
    void nextLessonRequested();

private:
    struct GoalRow {
        IconView* statusIcon;
        QLabel* valueLabel;
        ColorMatch* match;
    };

    QWidget* makeGoalRow(const Goal& goal);
    QWidget* makeHelpRow();
    void updateGoalStatus();

    Attempt& attempt_;
    QList<GoalRow> goals_;
    MessageCard* hint_;
    MessageCard* conclusion_;
};

}  // namespace burnish
