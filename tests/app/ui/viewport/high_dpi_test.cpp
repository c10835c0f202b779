#include "edit_helpers.h"
#include "ui/viewport/viewport.h"

namespace burnish::test {

class HighDpiApplication : public QApplication {
public:
    HighDpiApplication(int& argc, char** argv) : QApplication(setHighDpiScaleFactor(argc), argv) {}

private:
    static int& setHighDpiScaleFactor(int& argc) {
        qputenv("QT_SCALE_FACTOR", "1.5");
        return argc;
    }
};

class HighDpiTest : public QObject {
    Q_OBJECT

private slots:
    void everyDevicePixelIsDrawnAndPicked() {
        WindowFixture editor;
        const QImage image = editor.waitForImage();
        QCOMPARE(image.size(), editor.viewport().size() * 1.5);
        const QRect centerRect(image.rect().center(), QSize(200, 200));
        QCOMPARE(editor.viewport().grab().toImage().convertedTo(image.format()).copy(centerRect),
                 image.copy(centerRect));

        editor.click(editor.viewport(), editor.viewport().rect().center() + QPoint(40, -40));
        QTRY_COMPARE(editor.document().selection().side, Face::Back);
    }
};

BURNISH_SUITE_WITH(HighDpiTest, HighDpiApplication)

}  // namespace burnish::test

#include "high_dpi_test.moc"
