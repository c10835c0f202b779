#include "support/suite.h"

#include <QDir>
#include <QDomDocument>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace burnish {

class TranslationTest : public QObject {
    Q_OBJECT

    // Runs burnish with LANGUAGE set to `languages`. Returns its merged standard output and standard error.
    QString runWithLanguages(const QString& languages, const QString& arguments) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", languages);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(directory_.path());
        process.start(BURNISH_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished();
        return process.readAll();
    }

    static QByteArray readFileContents(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    // Returns the placeholders, heading tags and mnemonic ampersands in `text`, sorted.
    static QStringList extractMarkupTokens(const QString& text) {
        static const QRegularExpression tokenPattern(R"(%L?(\d|n)|</?h\d>|&)");
        QStringList tokens;
        for (const QRegularExpressionMatch& match : tokenPattern.globalMatch(text)) tokens << match.captured();
        tokens.sort();
        return tokens;
    }

    QTemporaryDir directory_;

private slots:
    void initTestCase() {
        QFile model(directory_.filePath("card.obj"));
        QVERIFY(model.open(QIODevice::WriteOnly));
        model.write("mtllib lost.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    }

    void firstSupportedLanguageIsUsed() {
        for (const char* languages : {"es", "es_MX", "eu:es:en"})
            QVERIFY2(runWithLanguages(languages, "--help").startsWith("Uso: burnish"), languages);
        for (const char* languages : {"en_GB:es", "eu"})
            QVERIFY2(runWithLanguages(languages, "--help").startsWith("Usage: burnish"), languages);
    }

    void importHelperAndQtAreTranslated() {
        QVERIFY(runWithLanguages("es", "info card.obj").contains("No se encontró el archivo «lost.mtl»."));
        QVERIFY(runWithLanguages("es", "--help").contains("Opciones:"));
    }

    void jsonIsTheSameInEveryLanguage() {
        for (const char* arguments : {"info card.obj --json", "explain --size 40x40 --pixel 20,20 --json"}) {
            const QString english = runWithLanguages("en", arguments);
            QVERIFY(english.contains("\": "));
            QCOMPARE(runWithLanguages("es", arguments), english);
        }
    }

    void exportsAreTheSameInEveryLanguage() {
        for (const char* name : {"out.c", "out.bmat", "out.gltf"}) {
            const QString path = directory_.filePath(name);
            runWithLanguages("en", "export --material gold -o " + QString(name));
            const QByteArray english = readFileContents(path);
            QVERIFY(QFile::remove(path));
            runWithLanguages("es", "export --material gold -o " + QString(name));
            QCOMPARE(readFileContents(path), english);
        }
    }

    void everyMessageIsTranslatedWithItsPlaceholders() {
        const QFileInfoList files = QDir(BURNISH_RESOURCES "/translations").entryInfoList({"*.ts"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QDomDocument document;
            QVERIFY(document.setContent(readFileContents(file.filePath())));
            const QDomNodeList messages = document.elementsByTagName("message");
            QVERIFY(!messages.isEmpty());
            for (int i = 0; i < messages.size(); ++i) {
                const QString source = messages.at(i).firstChildElement("source").text();
                const QDomElement translation = messages.at(i).firstChildElement("translation");
                QVERIFY2(!translation.hasAttribute("type"), qPrintable(source));
                const QDomNodeList forms = translation.childNodes();  // A text node, or one element per plural form.
                QVERIFY2(!forms.isEmpty(), qPrintable(source));
                for (int form = 0; form < forms.size(); ++form) {
                    const QDomNode node = forms.at(form);
                    const QString text = node.isElement() ? node.toElement().text() : node.nodeValue();
                    QVERIFY2(!text.isEmpty() && extractMarkupTokens(text) == extractMarkupTokens(source),
                             qPrintable(source));
                }
            }
        }
    }
};

BURNISH_SUITE(TranslationTest)

}  // namespace burnish

#include "translation_test.moc"
