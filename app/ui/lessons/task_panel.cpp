#include "ui/lessons/task_panel.h"

#include "teaching/code/listing.h"
#include "teaching/lessons/attempt.h"
#include "ui/code/code_text.h"
#include "ui/document_observers.h"
#include "ui/lessons/color_match.h"
#include "ui/lessons/control_row.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icon_view.h"
#include "ui/widgets/message_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace burnish {
namespace {

// Returns the status text of `goal`. Empty for a Value goal, whose control already shows the value.
QString formatGoalStatus(const Goal& goal, const Grade& result) {
    if (goal.kind == Goal::Kind::Value) return {};
    if (!result.measuredValue && result.position)
        return TaskPanel::tr("Turn the model until you see %1.").arg(goal.letter);
    if (!result.measuredValue)
        return result.missesModel ? TaskPanel::tr("The lesson's point is not on the model.") : QString(" ");
    if (goal.kind == Goal::Kind::Similarity)
        return TaskPanel::tr("Now %L1%").arg(qRound(100 * result.measuredValue->x));
    QStringList numbers;
    for (int i = 0; i < goal.componentCount; ++i) numbers << QLocale().toString((*result.measuredValue)[i], 'f', 2);
    return TaskPanel::tr("Now %1").arg(numbers.join("   "));
}

// Creates the listing of changed GL calls. Shows usage instructions while there are no changes.
QWidget* makeChangedCodeView(Attempt& attempt) {
    QLabel* title = makeNote();
    auto* code = new CodeLabel;

    QWidget* column = makeColumn({title, code});
    column->layout()->setContentsMargins(0, 8, 0, 0);
    const auto refresh = [=, &attempt] {
        const QList<CodeLine> lines = formatChangedLines(attempt.lesson().scene, attempt.document().scene());
        code->setLines(lines);
        code->setHidden(lines.isEmpty());
        title->setText(
            code->isHidden()
                ? TaskPanel::tr("Drag a number sideways, or click it and type. Drag the image to look around.")
                : TaskPanel::tr("What you did, in OpenGL"));
    };
    observeDocument(attempt.document(), SceneAspect::All, column, refresh);
    return column;
}

}  // namespace

TaskPanel::TaskPanel(Attempt& attempt, bool isLastLesson, QWidget* parent)
    : QWidget(parent),
      attempt_(attempt),
      hint_(new MessageCard(loadIcon("info", &ThemeColors::accent))),
      conclusion_(new MessageCard(loadIcon("check", &ThemeColors::accent))) {
    const Lesson& lesson = attempt.lesson();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 10);
    column->setSpacing(9);
    column->addWidget(makeHeadingLabel(tr("Your task"), 1.15));
    column->addWidget(makeParagraph(lesson.task));
    for (const Control& control : lesson.controls) column->addWidget(makeControlRow(attempt, control.setting));
    column->addSpacing(4);
    for (const Goal& goal : lesson.goals) column->addWidget(makeGoalRow(goal));
    column->addWidget(makeHelpRow());
    for (MessageCard* card : {hint_, conclusion_}) {
        column->addWidget(card);
        card->hide();
    }

    column->addWidget(makeChangedCodeView(attempt));

    if (lesson.targets.size() > 1) {
        auto* nextTargetButton = new QPushButton(tr("Another target"));
        connect(nextTargetButton, &QPushButton::clicked, &attempt, &Attempt::startNextTarget);
        conclusion_->addButton(nextTargetButton);
    }
    if (!isLastLesson) {
        auto* next = new QPushButton(tr("Next lesson"));
        next->setDefault(true);
        connect(next, &QPushButton::clicked, this, &TaskPanel::nextLessonRequested);
        conclusion_->addButton(next);
    }
    connect(&attempt, &Attempt::graded, this, &TaskPanel::updateGoalStatus);
    connect(&attempt, &Attempt::succeeded, this, &TaskPanel::updateGoalStatus);
    updateGoalStatus();
}

QWidget* TaskPanel::makeGoalRow(const Goal& goal) {
    const GoalRow& parts = goals_.emplace_back(GoalRow{new IconView, makeNote(), new ColorMatch});
    QWidget* row = makeHBox({parts.statusIcon, makeVBox({makeParagraph(goal.text), parts.valueLabel}), parts.match});
    row->layout()->setAlignment(parts.statusIcon, Qt::AlignTop);
    row->setAccessibleName(goal.text);
    return row;
}

QWidget* TaskPanel::makeHelpRow() {
    auto* hint = new QPushButton(tr("Hint"));
    hint->setCheckable(true);
    hint->setDisabled(attempt_.lesson().hint.isEmpty() && !attempt_.lesson().hasTargetImage());
    connect(hint, &QPushButton::toggled, hint_, &QWidget::setVisible);
    connect(&attempt_, &Attempt::succeeded, hint, [hint] { hint->setChecked(false); });
    auto* solutionButton = new QPushButton(tr("Show the answer"));
    connect(solutionButton, &QPushButton::clicked, &attempt_, &Attempt::showAnswer);
    QToolButton* restart = makeIconButton("reset", tr("Start again"));
    // Taking the focus commits pending text input before the restart, not after it.
    restart->setFocusPolicy(Qt::StrongFocus);
    connect(restart, &QToolButton::clicked, &attempt_, &Attempt::restart);
    return makeHBox({hint, solutionButton, restart});
}

void TaskPanel::updateGoalStatus() {
    const Lesson& lesson = attempt_.lesson();
    QStringList hints{lesson.hint};
    for (qsizetype i = 0; i < goals_.size(); ++i) {
        const Grade& result = attempt_.grades().at(i);
        const auto& [tick, reading, match] = goals_.at(i);
        match->setColors(result.measuredValue, lesson.goals.at(i).getTargetColor());
        tick->setIcon(result.met ? loadIcon("done", &ThemeColors::accent) : loadIcon("to-do"));
        tick->parentWidget()->setAccessibleDescription(result.met ? tr("Done") : tr("Not yet"));
        reading->setText(formatGoalStatus(lesson.goals.at(i), result));
        reading->setHidden(reading->text().isEmpty());
        if (!result.met && result.worstControl >= 0)
            hints << tr("Furthest off just now: %1.").arg(lesson.controls.at(result.worstControl).setting.label);
    }
    hint_->setMessage(tr("Hint"), hints.join('\n').trimmed());

    const bool isFinished = attempt_.isSolved() || attempt_.isAnswerShown();
    conclusion_->setMessage(attempt_.isSolved() ? tr("Well done") : tr("That is one answer"), lesson.conclusion);
    if (isFinished && conclusion_->isHidden()) scrollIntoView(conclusion_);
    conclusion_->setVisible(isFinished);
}

}  // namespace burnish
