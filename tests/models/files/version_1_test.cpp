#include "models/library/presets.h"
#include "models/open/open.h"
#include "support/suite.h"

namespace burnish::test {

// Backward compatibility: every release must read the files in version-1/, which must never be edited.
class Version1Test : public QObject {
    Q_OBJECT

    const QString directory_ = BURNISH_VERSION_1_DIRECTORY;

private slots:
    void aPresetOpens() {
        const Preset preset = readPreset(directory_ + "preset.bmat");
        const Material& material = preset.material;
        QCOMPARE(material.name, "Lined red");
        QCOMPARE(preset.category, "Fabric");
        QCOMPARE(preset.credit, "The Burnish authors");
        const Side front{{0.1F, 0.2F, 0.3F, 1}, {0.7F, 0.1F, 0.1F, 0.5F}, {1.5F, 1, 1, 1}, {-0.25F, 0, 0, 1}, 40,
                         {16, 24.5F, 31}};
        QVERIFY(material.front == front);
        QVERIFY(!material.linked && material.back.diffuse == Color(0.9F, 0.8F, 0.5F, 1));
        const ColorMaterial tracking{
            true, Face::Back, ColorMaterialMode::Emission, ColorSource::VertexColors, {0, 0.5F, 1, 1}};
        QVERIFY(material.colorMaterial == tracking);
        QVERIFY(material.alphaMode == AlphaMode::Mask && material.alphaCutoff == 0.25F);

        QVERIFY(material.texture && material.texture->isLoaded());
        const Texture& texture = *material.texture;
        QCOMPARE(texture.image->pixels.pixel(0, 0), qRgb(0, 200, 0));
        QVERIFY(texture.wrapU == Wrap::Mirror && texture.wrapV == Wrap::Clamp);
        QVERIFY(texture.transform == glm::mat3(2, 0, 0, 0, 3, 0, 0.5F, 0.25F, 1));
    }

    void aDocumentOpens() {
        const auto [scene, warnings, imported] = openFile(directory_ + "document.burnish");
        QCOMPARE(warnings, QStringList());
        const Model& model = scene.model;
        QCOMPARE(model.source.creaseAngle, 20);
        QVERIFY(model.source.upAxis == UpAxis::Y);
        QVERIFY(model.parts.size() == 2 && !model.parts[0].flipped && model.parts[1].flipped);
        const Material& edited = model.materials.first();
        QCOMPARE(edited.name, "Lacquer");
        QVERIFY(edited.front.diffuse == Color(0.8F, 0.1F, 0.1F, 1) && edited.back.diffuse == Color(0, 0, 1, 1));
        QCOMPARE(edited.back.shininess, 40);

        const Light spot{true,
                         LightAnchor::World,
                         {0.1F, 0, 0, 1},
                         {1, 0.9F, 0.8F, 1},
                         {0.5F, 0.5F, 0.5F, 1},
                         {1, 2, 3, 1},
                         {-1, -2, -3},
                         4,
                         30,
                         0.5F,
                         0.25F,
                         0.125F};
        const Lighting lighting{{spot}, {{0.1F, 0.1F, 0.3F, 1}, true, false, false}};
        const Camera camera{{0.25F, 0, 0}, 35, -10, 3, 40, Projection::Orthographic};
        const Palette palette{{{"Fire", {{16, {0, 0, 0}}, {63, {1, 0.5F, 0}}}}}, false, false};
        const Display display{ColorMode::Index,        Shading::PerPixel,        true, true, true,
                              {true, {1, 0, 0}, 0.5F}, {{1, 1, 1}, {0, 0, 0.5F}}};
        QVERIFY(scene.lighting == lighting);
        QVERIFY(scene.camera == camera);
        QVERIFY(scene.palette == palette);
        QVERIFY(scene.display == display);
    }
};

BURNISH_SUITE(Version1Test)

}  // namespace burnish::test

#include "version_1_test.moc"
