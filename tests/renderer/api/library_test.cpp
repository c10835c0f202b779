#include "offscreen/offscreen_context.h"
#include "registry.h"
#include "support/suite.h"

#include <QProcess>

namespace burnish::test {
namespace {

QByteArray captureProcessOutput(const QString& program, const QStringList& arguments = {}) {
    QProcess process;
    process.start(program, arguments);
    const bool succeeded =
        process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    return succeeded ? process.readAllStandardOutput() : process.readAllStandardError();
}

}  // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void exportsAllOfOpenGl11AndNothingUnrelated() {
        QStringList names =
            QString(captureProcessOutput("nm", {"--dynamic", "--defined-only", "--just-symbols", BURNISH_GL_LIBRARY}))
                .split('\n', Qt::SkipEmptyParts);
        for (const QString& name : names) QVERIFY2(OSMesaGetProcAddress(qPrintable(name)), qPrintable(name));
        QCOMPARE(names.removeIf([](const QString& name) { return name.startsWith("OSMesa"); }), 11);
        QCOMPARE(names.removeIf([](const QString& name) { return name.startsWith("burnish"); }), 3);
        names.sort();
        QCOMPARE(names.size(), 336);
        QCOMPARE(names, getGlRegistry().commands.keys());
    }

    void findsEntryPointsByName() {
        QVERIFY(OSMesaGetProcAddress("glFinish") == glFinish);
        QVERIFY(OSMesaGetProcAddress("glCreateShader") == nullptr);
        QVERIFY(OSMesaGetProcAddress(nullptr) == nullptr);
    }

    void manualExampleDrawsItsTriangle() {
        const QByteArray image = captureProcessOutput(BURNISH_GL_EXAMPLE);
        const QByteArray header = "P6 256 256 255\n";
        QCOMPARE(image.size(), header.size() + 256 * 256 * 3);
        QVERIFY(image.startsWith(header));
        const auto getPixelHex = [&](int x, int y) { return image.mid(header.size() + 3 * (256 * y + x), 3).toHex(); };
        QCOMPARE(getPixelHex(128, 128), "d6991f");
        QCOMPARE(getPixelHex(40, 40), "000000");
        QCOMPARE(getPixelHex(40, 215), "d6991f");
    }
};

BURNISH_SUITE(LibraryTest)

}  // namespace burnish::test

#include "library_test.moc"
