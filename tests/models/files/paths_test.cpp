#include "models/files/paths.h"
#include "models/files/document_file.h"
#include "models/open/open.h"
#include "samples/samples.h"
#include "support/rng.h"
#include "support/suite.h"

#include <QDir>

#include <filesystem>

namespace burnish::test {

class PathsTest : public QObject {
    Q_OBJECT

    // Creates the symlink "link" to "real/deep", so "link/.." resolves to "real" but normalises lexically to the root.
    static void createLinkedTree(const SampleDirectory& root) {
        QVERIFY(QDir(root.path()).mkpath("real/deep"));
        std::filesystem::create_symlink("real/deep", root.filePath("link").toStdString());
    }

    static QString callRealpath(const QString& path) {
        std::error_code error;
        return QString::fromStdString(std::filesystem::canonical(path.toStdString(), error));
    }

private slots:
    void pathResolutionMatchesRealpath() {
        const SampleDirectory root;
        createLinkedTree(root);
        std::filesystem::create_symlink("../../link/..", root.filePath("real/deep/up").toStdString());
        std::filesystem::create_symlink(root.path().toStdString(), root.filePath("real/root").toStdString());
        for (const char* directory : {".", "real", "real/deep"})
            root.writeFiles({{QString(directory) + "/file", directory}});
        const QStringList components{"real", "deep", "link", "up", "root", "..", "."};
        Rng rng(1);
        const auto generatePath = [&] {
            QString path = root.path();
            for (int step = 0; step < 12; ++step) {
                const QString next = path + '/' + rng.pickOne(components);
                if (callRealpath(next).startsWith(callRealpath(root.path()))) path = next;
            }
            return path + "/file";
        };
        for (int trial = 0; trial < 200; ++trial) {
            const QString path = generatePath();
            const QString document = generatePath();
            const QString expected = callRealpath(path);
            QCOMPARE(resolvePath(path), expected);
            QCOMPARE(resolvePath(path + ".new"), expected + ".new");
            QCOMPARE(callRealpath(makeAbsolutePath(path)), expected);
            const QString stored = makeStoredPath(path, document);
            QVERIFY(QDir::isRelativePath(stored));
            QCOMPARE(callRealpath(QFileInfo(callRealpath(document)).path() + '/' + stored), expected);
            QCOMPARE(callRealpath(resolveStoredPath(stored, document)), expected);
        }
    }

    void danglingAndCyclicLinksResolve() {
        const SampleDirectory root;
        std::filesystem::create_symlink("new/target", root.filePath("dangling").toStdString());
        std::filesystem::create_symlink("cycle", root.filePath("cycle").toStdString());
        QCOMPARE(resolvePath(root.filePath("dangling")), callRealpath(root.path()) + "/new/target");
        QCOMPARE(resolvePath(root.filePath("cycle")), callRealpath(root.path()) + "/cycle");
    }

    void aParentOfALinkIsTheParentOfItsTarget() {
        const SampleDirectory root;
        createLinkedTree(root);
        root.writeFiles({{"real/m.obj", objSquare}, {"m.obj", objVertices + "f 1 2 3\n"}});
        QCOMPARE(openFile(root.filePath("link/../m.obj")).scene.model.parts[0].mesh->primitiveCount(), 2);

        root.writeFiles({{"real/img/t.png", makeSamplePng(0xff0000ff)}, {"img/t.png", makeSamplePng(0xffff0000)}});
        for (const auto& [name, content] : makeObjWithMtl("newmtl paint\nmap_Kd ../img/t.png\n", objSquareWithUvs))
            root.writeFiles({{"real/deep/" + name, content}});
        const OpenResult opened = openFile(root.filePath("link/a.obj"));
        QCOMPARE(opened.scene.model.materials[0].texture->image->pixels.pixel(0, 0), 0xff0000ff);
        QCOMPARE(opened.warnings, {});
    }

    void documentOpensByEquivalentPathsAndKeepsSymlink() {
        const SampleDirectory root;
        createLinkedTree(root);
        const Scene scene = openFile(root.writeFiles({{"m.obj", objSquare}})).scene;
        std::filesystem::create_symlink("../a.burnish", root.filePath("real/deep/alias.burnish").toStdString());
        std::filesystem::create_symlink("real/a.burnish", root.filePath("top.burnish").toStdString());
        const QStringList equivalentPaths{"link/../a.burnish", "real/a.burnish", "link/alias.burnish", "top.burnish"};
        for (const QString& savedAs : equivalentPaths) {
            QFile::remove(root.filePath("real/a.burnish"));
            saveDocument(scene, root.filePath(savedAs));
            for (const QString& openedAs : equivalentPaths)
                QCOMPARE(openFile(root.filePath(openedAs)).scene.model.parts.size(), 1);
        }
        QVERIFY(QFileInfo(root.filePath("top.burnish")).isSymLink());
        QVERIFY(QFileInfo(root.filePath("link/alias.burnish")).isSymLink());
    }

    void aLinkInsideTheProjectStaysInTheStoredPath() {
        const SampleDirectory root;
        root.writeFiles({{"store/m.obj", objSquare}, {"project/a.burnish", "{}"}});
        QVERIFY(QFile::link(root.filePath("store"), root.filePath("project/assets")));
        QCOMPARE(makeStoredPath(root.filePath("project/assets/m.obj"), root.filePath("project/a.burnish")),
                 "assets/m.obj");
    }
};

BURNISH_SUITE(PathsTest)

}  // namespace burnish::test

#include "paths_test.moc"
