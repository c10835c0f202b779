#include "ui/lessons/lesson_window.h"

#include "teaching/lessons/attempt.h"
#include "ui/features.h"
#include "ui/lessons/lesson_stage.h"
#include "ui/lessons/task_panel.h"
#include "ui/settings.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

#include <QPointer>
#include <algorithm>

namespace burnish {
namespace {

constexpr QSize lessonWindowSize(1240, 780);
constexpr int lessonListWidth = 232;
constexpr int taskWidth = 320;

constexpr const char* solvedLessonsKey = "solvedLessons";

QStringList getSolvedLessons() { return openSettings().value(solvedLessonsKey).toStringList(); }

QWidget* applyPanelStyle(QWidget* widget) {
    widget->setProperty("role", "panel");
    return widget;
}

}  // namespace

LessonWindow::LessonWindow(QWidget* parent)
    : QMainWindow(parent),
      userFiles_(listUserLessonFiles()),
      course_(readCourse()),
      attempt_(new Attempt(course_.lessons.first())),
      list_(new QListWidget),
      progress_(makeCaption()),
      resetButton_(makeIconButton("reset", tr("Mark every lesson as unsolved"))),
      title_(makeHeadingLabel({}, 1.6)),
      explanation_(makeParagraph({}, 1.08)),
      formula_(makeParagraph({}, 1.15)),
      task_(new QScrollArea) {
    setWindowTitle(tr("Lessons"));
    task_->setWidgetResizable(true);
    task_->setFocusPolicy(Qt::NoFocus);
    task_->setFixedWidth(taskWidth);
    setCentralWidget(makeHBox({makeLessonList(), makePage(), task_}));
    centralWidget()->layout()->setSpacing(4);
    // Parented last: children are destroyed in order, and the widgets refer to `attempt_`.
    attempt_->setParent(this);
    addShortcuts();
    const QRect screenRect = parent->screen()->availableGeometry();
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                    lessonWindowSize.boundedTo(screenRect.size() * .92), screenRect));

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) attempt_->start(course_.lessons.at(row));
    });
    connect(attempt_, &Attempt::started, this, &LessonWindow::showLesson);
    connect(attempt_, &Attempt::succeeded, this, [this] {
        QStringList solved = getSolvedLessons() << attempt_->lesson().path;
        solved.removeDuplicates();
        openSettings().setValue(solvedLessonsKey, solved);
        updateProgress();
    });
    populateLessonList({});
}

QWidget* LessonWindow::makeLessonList() {
    list_->setAccessibleName(tr("Lessons"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setIconSize({18, 18});
    list_->setSpacing(1);
    auto* copyButton = new QPushButton(tr("Write your own…"));
    copyButton->setToolTip(tr("Copies this lesson to your data folder, for you to edit"));
    connect(copyButton, &QPushButton::clicked, this, &LessonWindow::copyLesson);
    progress_->setMargin(4);
    connect(resetButton_, &QToolButton::clicked, this, &LessonWindow::resetProgress);
    QWidget* column = applyPanelStyle(makeColumn({makeHBox({progress_, resetButton_}), list_, copyButton}));
    column->layout()->setContentsMargins(8, 10, 8, 8);
    column->setFixedWidth(lessonListWidth);
    return column;
}

QWidget* LessonWindow::makePage() {
    formula_->setProperty("role", "formula");
    formula_->setAlignment(Qt::AlignCenter);
    QWidget* textPanel = applyPanelStyle(makeColumn({title_, explanation_, formula_}));
    textPanel->layout()->setContentsMargins(18, 12, 18, 14);
    textPanel->layout()->setSpacing(9);
    QWidget* viewContainer = makeLessonStage(*attempt_);
    notices_ = new Notices(viewContainer);

    QWidget* page = makeVBox({textPanel, viewContainer});
    qobject_cast<QBoxLayout*>(page->layout())->setStretchFactor(viewContainer, 1);
    return page;
}

void LessonWindow::addShortcuts() {
    const QUndoStack* stack = &attempt_->document().undoStack();
    addAction(tr("Undo"), QKeySequence::Undo, stack, &QUndoStack::undo);
    addAction(tr("Redo"), stack, &QUndoStack::redo)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    addAction(tr("Full screen"), Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
}

// Selects the lesson at `pathToOpen`, or the first unsolved lesson if there is no such lesson.
void LessonWindow::populateLessonList(const QString& pathToOpen) {
    const QList<Lesson>& lessons = course_.lessons;
    {
        const QSignalBlocker blocker(list_);
        list_->clear();
        for (const Lesson& lesson : lessons) list_->addItem(lesson.title);
    }
    updateProgress();
    auto selected = std::ranges::find(lessons, pathToOpen, &Lesson::path);
    if (selected == lessons.end()) {
        selected = std::ranges::find_if(
            lessons, [solved = getSolvedLessons()](const Lesson& lesson) { return !solved.contains(lesson.path); });
    }
    list_->setCurrentRow(selected == lessons.end() ? 0 : int(selected - lessons.begin()));

    notices_->dismiss(Notice().topic);
    if (!course_.errors.isEmpty()) notices_->post({.text = course_.errors.join('\n')});
}

void LessonWindow::reloadCourse(const QString& pathToOpen) {
    userFiles_ = listUserLessonFiles();
    course_ = readCourse();
    populateLessonList(pathToOpen);
}

// On window activation, reloads the course if a user lesson file has changed, and opens that lesson.
void LessonWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange || !isActiveWindow()) return;
    const QMap<QString, QDateTime> files = listUserLessonFiles();
    if (files == userFiles_) return;
    QString saved = attempt_->lesson().path;
    for (const auto [path, time] : files.asKeyValueRange()) {
        if (userFiles_.value(path) != time) saved = path;
    }
    reloadCourse(saved);
}

void LessonWindow::showLesson() {
    const Lesson& lesson = attempt_->lesson();
    title_->setText(lesson.title);
    explanation_->setText(QString(lesson.explanation).replace('\n', "\n\n"));
    formula_->setText(lesson.formula);
    for (QLabel* label : {explanation_, formula_}) label->setHidden(label->text().isEmpty());

    // Deletion is deferred, because this call may come from one of the old panel's buttons.
    if (QWidget* old = task_->takeWidget()) {
        attempt_->disconnect(old->findChild<TaskPanel*>());
        old->hide();
        old->setParent(this);
        old->deleteLater();
    }
    auto* task = new TaskPanel(*attempt_, list_->currentRow() == list_->count() - 1);
    connect(task, &TaskPanel::nextLessonRequested, this, [this] { list_->setCurrentRow(list_->currentRow() + 1); });
    QWidget* column = applyPanelStyle(makeVBox({task}));
    static_cast<QBoxLayout*>(column->layout())->addStretch();
    task_->setWidget(column);
}

void LessonWindow::updateProgress() {
    const QStringList solved = getSolvedLessons();
    int solvedCount = 0;
    for (int row = 0; row < list_->count(); ++row) {
        const bool done = solved.contains(course_.lessons.at(row).path);
        list_->item(row)->setIcon(done ? loadIcon("done", &ThemeColors::accent) : loadIcon("to-do"));
        solvedCount += done ? 1 : 0;
    }
    progress_->setText(tr("%1 of %2 solved").arg(solvedCount).arg(list_->count()));
    resetButton_->setVisible(solvedCount > 0);
}

// Marks all lessons as unsolved, for example for the next student on a shared computer.
void LessonWindow::resetProgress() {
    if (QMessageBox::question(this, windowTitle(), tr("Mark every lesson as unsolved?")) != QMessageBox::Yes) return;
    openSettings().remove(solvedLessonsKey);
    populateLessonList({});
}

void LessonWindow::copyLesson() {
    QString path;
    if (!notices_->runReportingErrors([&] { path = copyToUserDirectory(attempt_->lesson()); })) return;
    reloadCourse(path);
    const auto openDirectory = [] { QDesktopServices::openUrl(QUrl::fromLocalFile(getUserLessonDirectory())); };
    notices_->post({Notice::Kind::Information,
                    tr("Edit %1 in a text editor. It is read again whenever you come back to this window.")
                        .arg(QDir::toNativeSeparators(path)),
                    "copy",
                    {{tr("Open the folder"), openDirectory}}});
}

void addLessons(const EditorContext& context) {
    MainWindow& window = context.window;
    QMenu& menu = window.menu(Menu::Learn);
    menu.addSeparator();
    const auto openLessonWindow = [&window, instance = std::make_shared<QPointer<LessonWindow>>()] {
        QPointer<LessonWindow>& lessons = *instance;
        if (!lessons) lessons = new LessonWindow(&window);
        lessons->show();
        lessons->raise();
        lessons->activateWindow();
    };
    menu.addAction(LessonWindow::tr("&Lessons…"), Qt::SHIFT | Qt::Key_F4, &window, openLessonWindow);
    // The tool bar button is visible only together with the learning panels.
    QAction* button = window.toolBar().addAction(LessonWindow::tr("Lessons…"), &window, openLessonWindow);
    button->setVisible(false);
    QObject::connect(&window, &MainWindow::learningChanged, button, &QAction::setVisible);
}

}  // namespace burnish
