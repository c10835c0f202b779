#include "support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>

#include <QRegularExpression>
#include <QVersionNumber>
#include <stdexcept>

namespace burnish::test {

// Installs the build, moves the prefix, and tests the installed files.
class InstallTest : public QObject {
    Q_OBJECT

    // Returns the standard output of `program`. Throws if it fails.
    QString runProcess(const QString& program, const QStringList& arguments = {}) const {
        QProcess process;
        process.setWorkingDirectory(directory_.path());
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
            const QByteArray output = process.readAllStandardOutput() + process.readAllStandardError();
            throw std::runtime_error((program + ": " + process.errorString() + '\n' + output).toStdString());
        }
        return process.readAllStandardOutput();
    }

    // Returns the bash completions for the last of `words`.
    QStringList listCompletions(const QStringList& words) const {
        const QString script = R"(source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _burnish "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}")";
        const QString source = prefix_ + "/share/bash-completion/completions/burnish";
        return runProcess("bash", QStringList{"-c", script, "bash", source, program_} + words).simplified().split(' ');
    }

    QTemporaryDir directory_;
    QString prefix_ = directory_.filePath("moved");
    QString program_ = prefix_ + "/bin/burnish";

private slots:
    void initTestCase() {
        runProcess(BURNISH_CMAKE, {"--install", BURNISH_BUILD, "--prefix", directory_.filePath("first")});
        QVERIFY(QDir().rename(directory_.filePath("first"), prefix_));
    }

    void theProgramFindsItsHelperPresetsAndLessons() {
        QVERIFY(QFile::link(program_, directory_.filePath("link")));
        QVERIFY(runProcess(BURNISH_TEST_DIRECTORY "/use_installed.sh", {directory_.filePath("link")})
                    .contains("first lesson"));
    }

    // Debian 12 has the run-time libraries of GCC 12, and glibc 2.36.
    void noBinaryNeedsANewerRuntimeThanDebians() {
        const QHash<QString, QVersionNumber> newestVersions{{"GCC", {12, 0, 0}}, {"GLIBC", {2, 36}}};
        const QRegularExpression versionPattern(R"(Name: (GCC|GLIBC|GLIBCXX|CXXABI)_([\d.]+))");
        for (const char* binary : {"/bin/burnish", "/libexec/burnish/burnish-import", "/lib/libburnishgl.so"}) {
            const QString headers = runProcess("readelf", {"--dynamic", "--version-info", "--wide", prefix_ + binary});
            QVERIFY2(!headers.contains("libstdc++") && !headers.contains("PATH)"), binary);
            QVERIFY2(headers.contains(versionPattern), binary);
            for (const QRegularExpressionMatch& version : versionPattern.globalMatch(headers)) {
                QVERIFY2(QVersionNumber::fromString(version.captured(2)) <= newestVersions.value(version.captured(1)),
                         qPrintable(binary + (": " + version.captured())));
            }
        }
    }

    // The installation must not depend on the source or build directory.
    void noFileContainsSourceOrBuildPath() {
        for (QDirIterator files(prefix_, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray content = file.readAll();
            QVERIFY2(!content.contains(BURNISH_CHECKOUT "/") && !content.contains(BURNISH_BUILD),
                     qPrintable(file.fileName()));
        }
    }

    void externalProjectsFindTheRenderer() {
        runProcess(BURNISH_CMAKE, {"-S", QString(BURNISH_TEST_DIRECTORY "/consumer"), "-B", "consumer", "-G", "Ninja",
                                   "-DCMAKE_PREFIX_PATH=" + prefix_, QString("-DCMAKE_C_COMPILER=") + BURNISH_CC});
        runProcess(BURNISH_CMAKE, {"--build", "consumer"});
        QCOMPARE(runProcess(directory_.filePath("consumer/by_cmake")), "255 51 0");
        QCOMPARE(runProcess(directory_.filePath("consumer/by_pkg_config")), "255 51 0");
    }

    void theDesktopFilesAreValid() {
        runProcess("desktop-file-validate", {prefix_ + "/share/applications/org.burnish.Burnish.desktop"});
        runProcess("appstreamcli",
                   {"validate", "--no-net", prefix_ + "/share/metainfo/org.burnish.Burnish.metainfo.xml"});
        QVERIFY(QFile::exists(prefix_ + "/share/icons/hicolor/scalable/apps/burnish.svg"));
    }

    void bashCompletionListsCandidates() {
        QCOMPARE(listCompletions({"ren"}), QStringList("render"));
        QCOMPARE(listCompletions({"render", "--tr"}), QStringList("--transparent"));
        QCOMPARE(listCompletions({"info", "--view", "b"}), QStringList({"back", "bottom"}));
    }

    void theManPageHasEveryCommandAndOption() {
        const QString page = runProcess("gzip", {"-dc", prefix_ + "/share/man/man1/burnish.1.gz"}).remove('\\');
        for (const QString& command : listCompletions({""})) {
            for (const QString& word : listCompletions({command, "--"}) + QStringList(command))
                QVERIFY2(page.contains("fB" + word + "fR"), qPrintable(word));
        }
    }
};

BURNISH_SUITE(InstallTest)

}  // namespace burnish::test

#include "install_test.moc"
