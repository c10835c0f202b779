#pragma once

#include "document/document.h"
#include "tasks/coalescing_job_slot.h"
#include "teaching/lessons/grading.h"

#include <QTimer>

namespace burnish {

class RenderQueue;

// A student's attempt at the current lesson. Owns a separate document, and grades it off the UI thread.
class Attempt : public QObject {
    Q_OBJECT

public:
    explicit Attempt(const Lesson& first, QObject* parent = nullptr);

    Document& document() { return document_; }
    const Lesson& lesson() const { return lesson_; }
    const Scene& answer() const { return answer_; }
    // One grade per goal. Updated asynchronously, so they may lag behind the document.
    const QList<Grade>& grades() const { return grades_; }
    // Whether the grades are up to date and no succeeded() signal is pending.
    bool isIdle() const { return !gradingSlot_.isBusy() && !successTimer_.isActive(); }
    // Remains true until the lesson is restarted.
    bool isSolved() const { return solved_; }
    bool isAnswerShown() const { return answerShown_; }

    void start(const Lesson& lesson, int round = 0);
    void restart() { start(lesson_, round_); }
    void startNextTarget() { start(lesson_, round_ + 1); }
    void setValue(const Setting& setting, const glm::vec4& value);
    // Applies the answer. The attempt can then no longer count as solved.
    void showAnswer();

signals:
    void started();
    void graded();
    void succeeded();

private:
    void startGrading();

    Document document_;
    Lesson lesson_;
    Scene answer_;
    QList<Grade> grades_;
    RenderQueue* queue_;
    CoalescingJobSlot<QList<Grade>> gradingSlot_;
    QTimer successTimer_;
    int round_ = 0;
    bool solved_ = false;
    bool answerShown_ = false;
};

}  // namespace burnish
