#include "edit_helpers.h"
#include "teaching/lessons/attempt.h"
#include "ui/code/code_text.h"
#include "ui/lessons/lesson_window.h"
#include "ui/settings.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/number_field.h"
#include "ui/window/notices.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace burnish::test {
namespace {

class LessonFixture : public WindowFixture {
public:
    LessonFixture() {
        chooseMenuItem({"Learn", "Lessons"});
        activateLessonWindow();
    }

    LessonWindow& findLessonWindow() { return *window().findChild<LessonWindow*>(); }
    Attempt& findAttempt() { return *findLessonWindow().findChild<Attempt*>(); }
    QListWidget& findLessonList() { return *findLessonWindow().findChild<QListWidget*>(); }

    void activateLessonWindow() {
        findLessonWindow().activateWindow();
        if (!QTest::qWaitForWindowActive(&findLessonWindow()))
            throw std::runtime_error("Timed out waiting for the lesson window to become active");
    }

    void openLesson(const QString& title) {
        click(*findLessonList().viewport(), findItemCenter(findLessonList(), title));
    }
    void clickButton(const QString& name) { click(findWidget<QAbstractButton>(name, &findLessonWindow())); }
    void pressLessonKeys(const QKeySequence& keys) { QTest::keySequence(findLessonWindow().windowHandle(), keys); }

    // Applies `input`: "Name = value" (three values for a colour), or the name of a check box to toggle.
    void applyInput(const QString& input) {
        const QString name = input.section(" = ", 0, 0);
        const QStringList values = input.section(" = ", 1).split(", ");
        if (name == input) {
            click(findWidget<QCheckBox>(name, &findLessonWindow()), {8, 10});
        } else if (values.size() == 3) {
            for (int i = 0; i < 3; ++i) applyInput(name + ' ' + "RGB"[i] + " = " + values[i]);
        } else if (auto* box = qobject_cast<QComboBox*>(&findWidget(name, &findLessonWindow()))) {
            box->setFocus();
            while (box->currentText() != values.first() && box->currentIndex() + 1 < box->count())
                pressLessonKeys(Qt::Key_Down);
        } else {
            auto& field = findWidget<NumberField>(name, &findLessonWindow());
            click(field);
            QTest::keyClicks(&field, values.first());
            pressLessonKeys(Qt::Key_Return);
        }
    }

    bool waitAndCheckSolved() {
        if (!QTest::qWaitFor([this] { return findAttempt().isIdle(); }, 30000))
            throw std::runtime_error("Timed out waiting for the lesson's goals to be evaluated");
        return findAttempt().isSolved();
    }

    QString getVisibleText() {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel* label : findLessonWindow().findChildren<QLabel*>()) {
            if (label->isVisible()) texts << label->text();
        }
        return texts.join('\n');
    }
};

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        openSettings().remove("solvedLessons");
        QDir(getUserLessonDirectory()).removeRecursively();
    }

    // The inputs are independent of the answers in the lesson files. No lesson may be solved before its last input.
    void allLessonsAreSolvableWithoutEditingDocument() {
        const QList<std::pair<QString, QStringList>> solutions{
            {"Ambient", {"Ambient = 0.4, 0.2, 0.1", "Ambient = 0.81, 0.39, 0.2"}},
            {"Diffuse", {"Angle between N and L at A = 45", "Angle between N and L at A = 60"}},
            {"Specular and shininess", {"Specular = 1, 1, 1", "Shininess = 20", "Shininess = 70"}},
            {"Emission", {"Emission = 0.2, 0.9, 0.4", "The light is on"}},
            {"Attenuation", {"Linear = 1", "Linear = 0", "Quadratic = 2.5"}},
            {"Spots", {"Exponent = 22", "Cut-off = 21"}},
            {"Two sides", {"Diffuse, back = 0.95, 0.65, 0", "Two-sided lighting"}},
            {"Colour material", {"Diffuse R = 0.12", "The current colour takes over = Specular"}},
            {"Per vertex and per pixel", {"Show the triangles", "Shading = Per pixel"}},
            {"Colour index", {"Specular index = 250", "Diffuse index = 210", "Ambient index = 150"}},
            {"Match this material",
             {"Ambient = 0.25, 0.2, 0.07", "Diffuse = 0.75, 0.6, 0.2", "Shininess = 50", "Specular = 0.6, 0.55, 0.4"}},
        };
        LessonFixture editor;
        const Scene before = editor.scene();
        QCOMPARE(editor.findLessonList().count(), solutions.size());
        for (const auto& [title, inputs] : solutions) {
            QCOMPARE(editor.findAttempt().lesson().title, title);
            for (const QString& input : inputs) {
                QVERIFY2(!editor.waitAndCheckSolved(), qPrintable(title + " is solved before " + input));
                editor.applyInput(input);
            }
            QVERIFY2(editor.waitAndCheckSolved(), qPrintable(editor.getVisibleText()));
            QVERIFY(editor.getVisibleText().contains("Well done"));
            editor.clickButton(title.startsWith("Match") ? "Another target" : "Next lesson");
        }
        QVERIFY(!editor.waitAndCheckSolved());
        QVERIFY(editor.getVisibleText().contains("11 of 11 solved"));
        QVERIFY(editor.scene() == before);
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void shortcutsAffectOnlyTheLesson() {
        LessonFixture editor;
        editor.document().edit("Dull", [](Scene& scene) { scene.model.materials[0].front.shininess = 5; });
        const Scene before = editor.scene();
        editor.applyInput("Ambient R = 0.1");
        editor.findLessonWindow().findChild<Viewport*>()->setFocus();
        for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+I", "Ctrl+L", "W", "2"})
            editor.pressLessonKeys(QKeySequence(keys));
        QCOMPARE(editor.findAttempt().document().scene().model.materials[0].front.ambient.r, 0.6F);
        QVERIFY(!editor.findAttempt().document().isModified());
        QVERIFY(editor.scene() == before);
        QVERIFY(!editor.waitAndCheckSolved());
        QVERIFY(editor.getVisibleText().contains("Turn the model until you see A."));
    }

    void shownAnswerIsNotSolvedAndProgressPersists() {
        {
            LessonFixture editor;
            editor.clickButton("Show the answer");
            QVERIFY(!editor.waitAndCheckSolved());
            QVERIFY(editor.getVisibleText().contains("Now 0.40   0.20   0.10"));
            QVERIFY(editor.findLessonWindow().findChild<CodeLabel*>()->accessibleDescription().contains(
                "ambient[] = {0.8f, 0.4f, 0.2f, 1.0f};\nglMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT"));
            editor.clickButton("Start again");
            editor.applyInput("Ambient = 0.8, 0.4, 0.2");
            QVERIFY(editor.waitAndCheckSolved());
        }
        LessonFixture editor;
        QCOMPARE(editor.findAttempt().lesson().title, "Diffuse");
        editor.openLesson("Match this material");
        editor.clickButton("Hint");
        QTRY_VERIFY(editor.getVisibleText().contains("Furthest off just now: Diffuse."));
    }

    void copiedLessonReloadsAfterExternalEdit() {
        LessonFixture editor;
        editor.clickButton("Write your own");
        QCOMPARE(editor.findLessonList().count(), 12);
        const QString path = editor.findAttempt().lesson().path;
        QVERIFY(path.startsWith(getUserLessonDirectory()));
        auto replaceInLessonFile = [&, seconds = 0](const QByteArray& from, const QByteArray& to) mutable {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite));
            const QByteArray text = file.readAll().replace(from, to);
            file.resize(0);
            file.write(text);
            file.flush();
            file.setFileTime(QDateTime::currentDateTime().addSecs(++seconds), QFileDevice::FileModificationTime);
            QWidget textEditor;
            textEditor.show();
            textEditor.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&textEditor));
            editor.activateLessonWindow();
        };
        replaceInLessonFile("\"answer\"", "\"anwser\"");
        QCOMPARE(editor.findLessonList().count(), 11);
        QVERIFY(editor.getVisibleText().contains(path + ": “controls[0].anwser” must be one of these keys"));
        replaceInLessonFile("\"anwser\"", R"("label": "<i>Mine", "answer")");
        QVERIFY(!editor.getVisibleText().contains("anwser"));
        editor.applyInput("<i>Mine = 0.8, 0.4, 0.2");
        QVERIFY(editor.waitAndCheckSolved());
    }

    void colorGoalShowsActualAndTargetColors() {
        LessonFixture editor;
        QVERIFY(!editor.waitAndCheckSolved());
        const QImage comparison =
            editor.findWidget("The colour now, and the one to reach", &editor.findLessonWindow()).grab().toImage();
        QVERIFY(std::abs(qGray(comparison.pixel(10, 14)) - 0.3 * 255) < 2);
        QCOMPARE(comparison.pixelColor(comparison.width() - 10, 14).name(), "#66331a");
    }

    void progressCanBeReset() {
        LessonFixture editor;
        editor.applyInput("Ambient = 0.8, 0.4, 0.2");
        QVERIFY(editor.waitAndCheckSolved());
        editor.clickButton("Next lesson");
        editor.queueDialogButton(QMessageBox::No);
        editor.clickButton("Mark every lesson as unsolved");
        QVERIFY(editor.getVisibleText().contains("1 of 11 solved"));
        editor.queueDialogButton(QMessageBox::Yes);
        editor.clickButton("Mark every lesson as unsolved");
        QVERIFY(editor.getVisibleText().contains("0 of 11 solved"));
        QCOMPARE(editor.findAttempt().lesson().title, "Ambient");
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(LessonsTest)

}  // namespace burnish::test

#include "lessons_test.moc"
