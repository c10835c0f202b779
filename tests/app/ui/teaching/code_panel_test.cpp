#include "edit_helpers.h"
#include "ui/code/code_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/message_card.h"

#include <QClipboard>
#include <QRegularExpression>
#include <QTextBlock>
#include <glm/gtc/matrix_transform.hpp>

namespace burnish::test {
namespace {

class CodeFixture : public WindowFixture {
public:
    CodeFixture() {
        chooseMenuItem({"Learn", "GL code"});
        waitForImage();
        const QString viewportCall = QString("glViewport(0, 0, %1, ").arg(viewport().imageSize().width());
        if (!QTest::qWaitFor([&] { return getCodeText().contains(viewportCall); }))
            throw std::runtime_error("Timed out waiting for the glViewport call in the code view");
    }

    CodeView& findCodeView() { return *window().findChild<CodeView*>(); }
    QString getCodeText() { return findCodeView().toPlainText(); }

    // Scrolls to the number that follows `prefix`, and returns the position of its start.
    QPoint findNumberPosition(const QString& prefix) {
        QTextCursor cursor = findCodeView().document()->find(prefix);
        if (cursor.isNull()) throw std::runtime_error("The code view does not contain " + prefix.toStdString());
        cursor.clearSelection();
        findCodeView().setTextCursor(cursor);
        return findCodeView().cursorRect(cursor).center() + QPoint(4, 0);
    }

    void dragNumber(const QString& prefix, int pixels) {
        const QPoint start = findNumberPosition(prefix);
        drag(*findCodeView().viewport(), start, start + QPoint(pixels, 0));
    }

    void typeNumber(const QString& prefix, const QString& literal) {
        click(*findCodeView().viewport(), findNumberPosition(prefix));
        typeText(literal);
        pressKeys(Qt::Key_Return);
    }

    QStringList getHighlightedLines() {
        QStringList lines;
        for (const QTextEdit::ExtraSelection& selection : findCodeView().extraSelections()) {
            if (!selection.cursor.hasSelection()) lines << selection.cursor.block().text();
        }
        lines.removeDuplicates();
        return lines;
    }

    QString getErrorText() {
        const auto* card = findCodeView().parentWidget()->findChild<MessageCard*>();
        return card->isVisible() ? card->accessibleName() + ". " + card->accessibleDescription() : QString();
    }
};

// Returns the product of the GL matrix calls in `code`.
glm::dmat4 evaluateMatrixCalls(const QString& code) {
    static const QRegularExpression call(R"(gl(Frustum|Ortho|Translated|Rotated|Scaled)\((.*)\);)");
    glm::dmat4 matrix(1);
    for (const QRegularExpressionMatch& match : call.globalMatch(code)) {
        QList<double> n;
        for (const QString& number : match.captured(2).split(", ")) n << number.toDouble();
        const QString name = match.captured(1);
        if (name == "Frustum") matrix *= glm::frustum(n[0], n[1], n[2], n[3], n[4], n[5]);
        if (name == "Ortho") matrix *= glm::ortho(n[0], n[1], n[2], n[3], n[4], n[5]);
        if (name == "Translated") matrix = glm::translate(matrix, {n[0], n[1], n[2]});
        if (name == "Rotated") matrix = glm::rotate(matrix, glm::radians(n[0]), {n[1], n[2], n[3]});
        if (name == "Scaled") matrix = glm::scale(matrix, {n[0], n[1], n[2]});
    }
    return matrix;
}

class CodePanelTest : public QObject {
    Q_OBJECT

private slots:
    void latestChangeIsHighlighted() {
        CodeFixture editor;
        QVERIFY(editor.getCodeText().contains("glMaterialf(GL_FRONT, GL_SHININESS, 70.0f);"));
        QCOMPARE(editor.getHighlightedLines(), QStringList());
        editor.enterText(editor.findWidget("Shininess, back"), "9");
        QCOMPARE(editor.getHighlightedLines(), QStringList{"glMaterialf(GL_BACK, GL_SHININESS, 9.0f);"});
        editor.document().edit("Off", [](Scene& scene) { scene.lighting.lights[1].enabled = false; });
        QCOMPARE(editor.getHighlightedLines(), QStringList{"glDisable(GL_LIGHT1);"});
        QVERIFY(!editor.getCodeText().contains("light1_"));

        editor.document().setSelection({.materials = {1}});
        QVERIFY(editor.getCodeText().contains("glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 28.0f);"));
        QCOMPARE(editor.getHighlightedLines(), QStringList());
        editor.click("Copy the code");
        QCOMPARE(QGuiApplication::clipboard()->text(), editor.getCodeText() + '\n');
    }

    void aDragIsOneUndoStep() {
        CodeFixture editor;
        const Scene before = editor.scene();
        editor.dragNumber("front_diffuse[] = {", 80);
        QCOMPARE(editor.material().front.diffuse, Color(0.45F, 0.46F, 0.58F, 1));
        QCOMPARE(editor.material().back, before.model.materials[0].back);
        editor.dragNumber("light1_position[] = {", -40);
        QCOMPARE(editor.scene().lighting.lights[1].position.x, 0.6F);
        editor.pressKeys(QKeySequence::Undo);
        editor.pressKeys(QKeySequence::Undo);
        QVERIFY(editor.scene() == before);
    }

    void integerMappingMatchesSpecification() {
        CodeFixture editor;
        editor.click("Integer");
        QVERIFY(editor.getCodeText().contains("const GLint front_emission[] = {0, 0, 0, 2147483647}; // = 0, 0, 0, 1"));
        QVERIFY(editor.getCodeText().contains("glMateriali(GL_FRONT, GL_SHININESS, 70);"));
        editor.typeNumber("front_emission[] = {", "0x40000000");
        QCOMPARE(editor.material().front.emission, Color(0.5F, 0, 0, 1));
        editor.typeNumber("front_emission[] = {", "255");
        QCOMPARE(editor.material().front.emission.r, float(511 / 4294967295.0));
        editor.dragNumber("front_ambient[] = {", 240);
        QCOMPARE(editor.material().front.ambient.r, 1);
        editor.typeNumber("front_ambient[] = {", "2147483648");
        QVERIFY(editor.getErrorText().contains("is not a GLint"));
        QCOMPARE(editor.material().front.ambient.r, 1);
    }

    void invalidValueShowsErrorAndChangesNothing() {
        CodeFixture editor;
        editor.typeNumber("GL_FRONT, GL_SHININESS, ", "200");
        QCOMPARE(editor.getErrorText(),
                 "glGetError() → GL_INVALID_VALUE. GL_SHININESS must be from 0 to 128. OpenGL ignores the call, and "
                 "keeps the value 70.");
        QCOMPARE(editor.getHighlightedLines(), QStringList{"glMaterialf(GL_FRONT, GL_SHININESS, 200.0f);"});
        QCOMPARE(editor.document().undoStack().count(), 0);

        editor.dragNumber("GL_FRONT, GL_SHININESS, ", 160);
        QVERIFY(editor.getErrorText().contains("GL_INVALID_VALUE"));
        QCOMPARE(editor.material().front.shininess, 120);
        editor.typeNumber("GL_FRONT, GL_SHININESS, ", "12,5f");
        QCOMPARE(editor.getErrorText(), QString());
        QCOMPARE(editor.material().front.shininess, 12.5F);

        editor.typeNumber("GL_LIGHT0, GL_SPOT_CUTOFF, ", "120");
        QVERIFY(editor.getErrorText().contains("from 0 to 90, or exactly 180"));
        editor.typeNumber("GL_LIGHT0, GL_SPOT_CUTOFF, ", "nan");
        QVERIFY(editor.getErrorText().contains("is not a GLfloat"));
        QCOMPARE(editor.scene().lighting.lights[0].spotCutoff, noSpotCutoff);
    }

    void numbersAreKeyboardAccessible() {
        CodeFixture editor;
        editor.findCodeView().setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return})
            editor.pressKeys(key);
        editor.typeText("0.9");
        editor.pressKeys(Qt::Key_Return);
        editor.pressKeys(Qt::Key_Return);
        editor.typeText("0.1");
        editor.pressKeys(Qt::Key_Escape);
        QCOMPARE(editor.material().front.ambient, Color(0.06F, 0.28F, 0.9F, 1));
    }

    void materialNameIsSanitizedInComment() {
        CodeFixture editor;
        editor.document().editSelectedMaterials("Rename", [](Material& material) { material.name = "<b>a\nb */"; });
        QCOMPARE(editor.getCodeText().section('\n', 0, 0), "// The material “<b>a b */”");
    }

    void matrixCallsMatchTheCamera() {
        CodeFixture editor;
        const QSizeF size = editor.viewport().imageSize();
        for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
            const Camera camera{.target = {0.1F, -0.2F, 0.3F}, .yaw = -70, .pitch = 33, .projection = projection};
            editor.document().setCamera(camera);
            const glm::dmat4 expected = camera.computeProjectionMatrix(float(size.width() / size.height())) *
                                        camera.computeViewMatrix() * editor.scene().model.computeUnitSpaceMatrix();
            const glm::dmat4 error = evaluateMatrixCalls(editor.getCodeText()) - expected;
            for (int column = 0; column < 4; ++column) QCOMPARE_LT(glm::length(error[column]), 1e-3);
        }
        QCOMPARE(editor.getHighlightedLines().size(), 1);
        QVERIFY(editor.getHighlightedLines().first().startsWith("glOrtho("));
    }

    void aTextureAndTransparencyShowTheirCalls() {
        CodeFixture editor;
        QVERIFY(!editor.getCodeText().contains("GL_TEXTURE") && !editor.getCodeText().contains("GL_BLEND"));
        editor.dropFile(writeSolidImage(editor, "veil.png", QColor(255, 0, 0, 100)));
        QVERIFY(editor.getCodeText().contains("“veil.png”"));
        QVERIFY(editor.getHighlightedLines().contains("glEnable(GL_TEXTURE_2D);") &&
                editor.getHighlightedLines().contains("glEnable(GL_BLEND);"));
        editor.click("Cut out");
        QVERIFY(editor.getCodeText().contains("glAlphaFunc(GL_GEQUAL, 0.5);") &&
                !editor.getCodeText().contains("GL_BLEND"));
        editor.click("Colour index");
        QVERIFY(!editor.getCodeText().contains("GL_TEXTURE"));
    }
};

}  // namespace

BURNISH_WINDOW_SUITE(CodePanelTest)

}  // namespace burnish::test

#include "code_panel_test.moc"
