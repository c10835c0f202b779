#include "models/files/file_error.h"
#include "models/files/whole_file.h"
#include "preview/renderer.h"
#include "support/suite.h"
#include "teaching/lessons/course.h"
#include "teaching/lessons/grading.h"
#include "teaching/lessons/lesson_file.h"

#include <QTemporaryDir>

#include <algorithm>

namespace burnish::test {
namespace {

class LessonFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir directory_;
    Renderer renderer_{Reuse::ManyImages};

    // Returns the JSON example in docs/teaching.md.
    static QByteArray readExampleJson() {
        return QString(readWholeFile(TEACHING_PAGE)).section("```json\n", 1).section("```", 0, 0).toUtf8();
    }

    Lesson parseLessonText(const QByteArray& text) {
        writeWholeFile(directory_.filePath("mine.blesson"), text);
        return readLesson(directory_.filePath("mine.blesson"));
    }

    bool meetsAllGoals(const Lesson& lesson, const Scene& answer, const Scene& scene) {
        return std::ranges::all_of(gradeScene(lesson, answer, scene, renderer_), &Grade::met);
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void answersPassAndInitialScenesFail() {
        const Course course = readCourse();
        QCOMPARE(course.errors, QStringList());
        for (const Lesson& lesson : course.lessons + QList{parseLessonText(readExampleJson())}) {
            for (int targetIndex = 0; targetIndex < std::max<qsizetype>(lesson.targets.size(), 1); ++targetIndex) {
                const Scene answer = lesson.buildAnswerScene(targetIndex);
                QVERIFY2(meetsAllGoals(lesson, answer, answer), qPrintable(lesson.title));
                QVERIFY2(!meetsAllGoals(lesson, answer, lesson.scene), qPrintable(lesson.title));
            }
        }
    }

    void textsUseTheDefaultLocale() {
        for (const auto& [language, title] :
             {std::pair{"es_MX", "Luz de color"}, {"en_GB", "Coloured light"}, {"fi", "Coloured light"}}) {
            QLocale::setDefault(QLocale(language));
            QCOMPARE(parseLessonText(readExampleJson()).title, title);
        }
    }

    void bomCrlfAndLetterCaseAreIgnored() {
        QLocale::setDefault(QLocale("de_DE"));
        QVERIFY(parseLessonText("\xEF\xBB\xBF" +
                                readExampleJson().replace("\n", "\r\n").replace("light0.diffuse", "Light0.Diffuse"))
                    .buildAnswerScene()
                    .lighting == parseLessonText(readExampleJson()).buildAnswerScene().lighting);
    }

    void goalPointOutsideModelIsReported() {
        const Lesson lesson = parseLessonText(readExampleJson().replace("\"point\": [0, 0]", "\"point\": [1, 1]"));
        QVERIFY(gradeScene(lesson, lesson.buildAnswerScene(), lesson.scene, renderer_).first().missesModel);
    }

    void invalidLessonGivesErrorMessage_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto addCase = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << from << to << message;
        };
        addCase("\"version\": 1,", "\"version\": 1", "not valid JSON (line");
        addCase("\"version\": 1", "\"version\": 2", "newer version");
        addCase("\"task\"", "\"taks\"", "“taks” must be one of these keys");
        addCase("\"task\"", "\"conclusion\"", "“task” must be given");
        addCase("\"sphere\"", "\"teapot\"", "“scene.shape” must be one of these: shader-ball");
        addCase("\"diffuse\": [1, 1, 0]", "\"difuse\": [1, 1, 0]",
                "“scene.material.front.difuse” must be one of these keys");
        addCase("\"enabled\"", "\"on\"", "“scene.lighting.lights[0].on” must be one of these keys");
        addCase("light0.diffuse", "light8.diffuse", "“light8.diffuse” is none");
        addCase("\"answer\": [0, 1, 1]", "\"answer\": 1", "“controls[0].answer” must be a list of 3 numbers");
        addCase("\"answer\": [0, 1, 1]", "\"answer\": [1, 1, 1]", "some “answer” changes the scene");
        addCase("\"answer\"", R"("max": 0, "answer")", "“controls[0].max” must be above “min”");
        addCase("\"point\": [0, 0]", "\"likeness\": 90", "“goals[0].likeness” must be from 0 to 1");
        addCase("\"point\": [0, 0],", "", "only one of the three");
        addCase("\"is\"", R"("vectors": "R", "is")", "“goals[0].vectors” must be some of the letters");
        addCase("\"is\": [0, 1, 0]", "\"within\": 1", "“goals[0].is” must be given");
        addCase("\"goals\"", R"("targets": ["Mithril"], "goals")", "“Mithril” is none");
        addCase("\"front\"", R"("texture": {"path": "absent.png"}, "front")", "absent.png");
    }

    void invalidLessonGivesErrorMessage() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        try {
            parseLessonText(readExampleJson().replace(from.toUtf8(), to.toUtf8()));
            QFAIL("Expected a FileError, but the lesson was accepted");
        } catch (const FileError& error) {
            QVERIFY2(error.cause().contains(message), error.what());
            QCOMPARE(error.path(), directory_.filePath("mine.blesson"));
        }
    }
};

}  // namespace

BURNISH_SUITE(LessonFilesTest)

}  // namespace burnish::test

#include "lesson_files_test.moc"
