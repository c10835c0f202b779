#include "models/open/describe.h"
#include "samples/samples.h"
#include "support/rng.h"
#include "support/suite.h"

namespace burnish::test {

class HelperTest : public QObject {
    Q_OBJECT

private slots:
    void progressIncreasesMonotonicallyToOne() {
        const SampleDirectory directory;
        QList<float> reported;
        openFile(directory.writeFiles(makeObjWithMtl(redMtl)),
                 {.report = [&](float fraction) { reported << fraction; }});
        QVERIFY(reported.size() > 2);
        QVERIFY(std::ranges::is_sorted(reported));
        QCOMPARE(reported.last(), 1);
    }

    void cancelsWhileTheHelperRuns() {
        const SampleDirectory directory;
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](float fraction) {
                                    if (fraction > 0) stop.request_stop();
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, openFile(directory.writeFiles(makeObjWithMtl(redMtl)), progress));
    }

    void instancesShareTheirMeshAndKeepTheirNodes() {
        const SampleDirectory directory;
        const QByteArray nodes = R"({"name": "arm", "mesh": 0, "children": [1]}, {"name": "arm", "mesh": 0})";
        const Model model = openFile(directory.writeFiles({{"a.gltf", makeGltf({}, nodes)}})).scene.model;
        QCOMPARE(model.parts.size(), 2);
        QVERIFY(model.parts[0].mesh == model.parts[1].mesh);
        QCOMPARE(model.parts[1].name, "arm (2)");
        QCOMPARE(model.nodes[model.parts[1].node].parent, model.parts[0].node);
    }

    void repeatedNamesAreNumbered() {
        const SampleDirectory directory;
        const QByteArray nodes = R"json({"children": [1, 2, 3, 4]}, {"name": "9%1", "mesh": 0},
            {"name": "9%1", "mesh": 0}, {"name": "9%1 (2)", "mesh": 0}, {"name": "9%1", "mesh": 0})json";
        const Model model = openFile(directory.writeFiles({{"a.gltf", makeGltf({}, nodes)}})).scene.model;
        QStringList names;
        for (const Part& part : model.parts) names << part.name;
        QCOMPARE(names, QStringList({"9%1", "9%1 (3)", "9%1 (2)", "9%1 (4)"}));
    }

    void largeTranslationStaysInOneNode() {
        const SampleDirectory directory;
        const QByteArray translation = "<translate>9000000.25 0 0</translate>";
        for (const SampleFile& file : SampleFiles{
                 {"a.gltf", makeGltf({}, R"({"name": "site", "mesh": 0, "translation": [9000000.25, 0, 0]})")},
                 {"a.dae", makeCollada("<phong/>").replace(R"(<node id="n">)", R"(<node name="site">)" + translation)},
                 {"a.x3d", makeX3d(R"(<Transform DEF="site" translation="9000000.25 0 0">)" + makeX3dShape({}) +
                                   "</Transform>")}}) {
            const Model model = openFile(directory.writeFiles({file})).scene.model;
            QCOMPARE(model.parts[0].name, "site");
            QCOMPARE(model.nodes[model.parts[0].node].transform[3].x, 9000000.25);
        }
    }

    void corruptedFilesOpenOrAreRejected() {
        const SampleDirectory directory;
        Rng rng(5);
        int rejectedCount = 0;
        for (const SampleFile& validFile : SampleFiles{{"a.obj", objSquareWithUvs},
                                                       {"a.stl", makeBinaryStl("")},
                                                       {"a.gltf", makeGltf({})},
                                                       {"a.fbx", makeFbx({})},
                                                       {"a.dae", makeCollada("<phong/>")},
                                                       {"a.x3d", makeX3d(makeX3dShape({}))}}) {
            for (int trial = 0; trial < 8; ++trial) {
                SampleFile corrupted = validFile;
                for (int i = 0; i < 3; ++i)
                    corrupted.content[rng.pickInt(corrupted.content.size())] = "09-\n <"[rng.pickInt(6)];
                try {
                    QVERIFY(openFile(directory.writeFiles({corrupted})).scene.model.radius > 0);
                } catch (const FileError& error) {
                    QVERIFY(error.message().contains(validFile.name));
                    ++rejectedCount;
                }
            }
        }
        QVERIFY(rejectedCount > 0);
    }

    void opensAssimpsModels_data() {
        QTest::addColumn<int>("triangles");
        QTest::newRow("OBJ/spider.obj") << 1368;
        QTest::newRow("Collada/duck.dae") << 4212;
        QTest::newRow("FBX/spider.fbx") << 1368;
        QTest::newRow("3DS/fels.3ds") << 768;
        QTest::newRow("glTF2/BoxTextured-glTF-Binary/BoxTextured.glb") << 12;
        QTest::newRow("PLY/Wuson.ply") << 3732;
        QTest::newRow("STL/Spider_ascii.stl") << 1368;
    }

    void opensAssimpsModels() {
        QFETCH(int, triangles);
        const Model model = openFile(QString("/usr/share/assimp/models/") + QTest::currentDataTag()).scene.model;
        QCOMPARE(computeStatistics(model).triangles, triangles);
    }
};

BURNISH_SUITE(HelperTest)

}  // namespace burnish::test

#include "helper_test.moc"
