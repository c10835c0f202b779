#pragma once

#include "teaching/lessons/course.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QScrollArea;
class QToolButton;

namespace burnish {

class Attempt;
class Notices;

// The lesson window has its own document and undo stack, so lessons cannot modify the user's document.
class LessonWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit LessonWindow(QWidget* parent);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeLessonList();
    QWidget* makePage();
    void addShortcuts();
    void populateLessonList(const QString& pathToOpen);
    void reloadCourse(const QString& pathToOpen);
    void showLesson();
    void updateProgress();
    void resetProgress();
    void copyLesson();

    QMap<QString, QDateTime> userFiles_;
    Course course_;
    Attempt* attempt_;
    QListWidget* list_;
    QLabel* progress_;
    QToolButton* resetButton_;
    QLabel* title_;
    QLabel* explanation_;
    QLabel* formula_;
    QScrollArea* task_;
    Notices* notices_ = nullptr;
};

}  // namespace burnish
