#include "samples/cases.h"

#include "models/open/describe.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace burnish::test {
namespace {

bool matchesExpectedJson(const QJsonValue& actual, const QJsonValue& expected) {
    if (expected.isDouble()) return actual.isDouble() && std::abs(actual.toDouble() - expected.toDouble()) < 0.002;
    if (expected.isObject()) {
        return std::ranges::all_of(expected.toObject().keys(),
                                   [&](const QString& key) { return matchesExpectedJson(actual[key], expected[key]); });
    }
    if (!expected.isArray()) return actual == expected;
    for (qsizetype i = 0; i < expected.toArray().size(); ++i) {
        if (!matchesExpectedJson(actual[i], expected[i])) return false;
    }
    return true;
}

QJsonArray vectorToJson(const glm::dvec3& vector) { return {vector.x, vector.y, vector.z}; }

QJsonObject describeImport(const OpenResult& opened) {
    const Model& model = opened.scene.model;
    const Part& part = model.parts.first();
    const Mesh& mesh = *part.mesh;
    QJsonObject actual = describeAsJson(opened, FileKind::Model);
    actual["material"] = actual["materials"].toArray().first();
    actual["origin"] = vectorToJson(model.origin);
    if (mesh.primitive == Primitive::Triangles) {
        const glm::mat3 transform(part.transform);
        const auto getEdge = [&](int to) {
            return transform * (mesh.positions[mesh.indices[to]] - mesh.positions[mesh.indices[0]]);
        };
        actual["facing"] =
            vectorToJson(glm::normalize(glm::cross(getEdge(1), getEdge(2))) * (part.isMirrored() ? -1.0F : 1.0F));
        actual["normal"] = vectorToJson(glm::normalize(glm::inverse(glm::transpose(transform)) * mesh.normals[0]));
    }
    if (!mesh.colors.empty()) actual["color"] = vectorToJson(mesh.colors[0]) << mesh.colors[0].a;
    if (!mesh.uvs.empty()) actual["lastUv"] = vectorToJson({mesh.uvs.back(), 0});
    if (const auto& texture = model.materials.first().texture) {
        const glm::mat3& transform = texture->transform;
        actual["uvTransform"] =
            QJsonArray{vectorToJson(transform[0]), vectorToJson(transform[1]), vectorToJson(transform[2])};
        actual["wrap"] = QStringList{"repeat", "clamp", "mirror"}.at(static_cast<int>(texture->wrapU));
    }
    return actual;
}

}  // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void importMatchesExpectation_data() {
        QTest::addColumn<SampleFiles>("files");
        QTest::addColumn<QByteArray>("members");
        for (const auto& [name, files, expected] : getImportCases())
            QTest::newRow(name.constData()) << files << expected;
    }

    void importMatchesExpectation() {
        QFETCH(SampleFiles, files);
        QFETCH(QByteArray, members);
        QJsonObject expected = QJsonDocument::fromJson('{' + members + '}').object();
        QVERIFY(!expected.isEmpty());
        const SampleDirectory directory;
        try {
            const OpenResult opened = openFile(directory.writeFiles(files));
            const QString warnings = opened.warnings.join('\n');
            const QJsonValue warning = expected.take("warning");
            QVERIFY2(warning.isString() ? warnings.contains(warning.toString()) : warnings.isEmpty(),
                     qPrintable(warnings));
            const QJsonObject actual = describeImport(opened);
            for (const QString& key : expected.keys()) {
                QVERIFY2(matchesExpectedJson(actual[key], expected[key]),
                         QJsonDocument(QJsonObject{{key, actual[key]}}).toJson(QJsonDocument::Compact).constData());
            }
        } catch (const FileError& error) {
            QVERIFY2(expected.contains("error") && error.cause().contains(expected["error"].toString()), error.what());
            QVERIFY(error.message().contains(files.first().name));
        }
    }
};

BURNISH_SUITE(CasesTest)

}  // namespace burnish::test

#include "cases_test.moc"
