#include "materials.h"

#include "models/export/losses.h"
#include "models/library/default_scene.h"
#include "support/rng.h"

namespace burnish::test {

QStringList listEdgeCaseNames() {
    return {"plain",
            "two words",
            "two_words",
            "two\nwords",
            "say \"hi\"",
            "it's",
            "<b>&amp;]]>",
            "*/ x /*",
            "../up",
            "..\\up",
            "end\\",
            "#hash",
            "Crème brûlée",
            "Creme brulee",
            "金",
            "銀",
            "3d",
            "Plain",
            "plain",
            "plain_back",
            "",
            "%1 %2",
            "a\nnewmtl b\r",
            QString("\x01") + QChar(0x202e),
            "what?\?/",
            QString(300, u'é')};
}

QList<Material> generateRandomMaterials(int count, unsigned seed) {
    Rng rng(seed);
    const auto generateRandomColor = [&] {
        const bool isOutOfRange = rng.isOneIn(8);
        Color value(1);
        for (int i = 0; i < (rng.isOneIn(4) ? 4 : 3); ++i)
            value[i] = isOutOfRange ? rng.pickFloat(-1.5F, 2) : rng.pickFloat(0, 1);
        return value;
    };
    const auto generateRandomSide = [&] {
        Side value{generateRandomColor(), generateRandomColor(), generateRandomColor(),
                   rng.isOneIn(2) ? generateRandomColor() : Side().emission, rng.pickFloat(0, maxShininess)};
        if (rng.isOneIn(3)) value.ambient = {glm::vec3(value.diffuse) * 0.25F, 1};
        if (rng.isOneIn(3))
            value.colorIndexes = {rng.pickFloat(0, 50), rng.pickFloat(50, 150), rng.pickFloat(150, 255)};
        return value;
    };

    using enum ColorMaterialMode;
    QList<Material> materials;
    for (int i = 0; i < count; ++i) {
        Material material{.name = listEdgeCaseNames()[i % listEdgeCaseNames().size()]};
        material.setSide(Face::FrontAndBack, generateRandomSide());
        if (rng.isOneIn(2)) material.setSide(Face::Back, generateRandomSide());
        if (rng.isOneIn(4)) {
            material.colorMaterial = {.enabled = true,
                                      .face = rng.pickOne({Face::Front, Face::Back, Face::FrontAndBack}),
                                      .mode = rng.pickOne({Ambient, Diffuse, Specular, Emission, AmbientAndDiffuse}),
                                      .color = generateRandomColor()};
        }
        materials << material;
    }
    return materials;
}

ExportSubject makeMaterialsSubject(const QList<Material>& materials) {
    QList<Preset> presets;
    for (const Material& material : materials) presets.append({material});
    return ExportSubject::fromPresets(presets, makeSceneWithModel({}));
}

Side getEffectiveSide(const Material& material, Face face) {
    Side side = material.side(face);
    for (const SideParameter& parameter : sideParameters) {
        if (material.colorMaterial.isTracking(face, parameter)) parameter.setValue(side, material.colorMaterial.color);
    }
    return side;
}

bool isNear(const glm::vec4& a, const glm::vec4& b, float tolerance) {
    return glm::all(glm::lessThanEqual(glm::abs(a - b), tolerance * glm::max(glm::abs(a), 1.0F)));
}

QString describeMismatches(const Side& actual, const ExportPlan& plan, int bindingIndex, Face face, float tolerance) {
    const Material& material = plan.getOriginalMaterial(plan.bindings()[bindingIndex]);
    const Material roundTripped = plan.getRoundTripMaterial(plan.bindings()[bindingIndex]);
    const Side original = getEffectiveSide(material, face);
    QList<Loss> losses = computeLosses(plan);
    losses.removeIf([&](const Loss& loss) { return loss.bindingIndex != bindingIndex; });
    const bool sideLost = face == Face::Back && std::ranges::count(losses, Loss::Kind::Back, &Loss::kind) > 0;
    // A single-sided format reports the losses of that side only once.
    const bool oneSide =
        plan.format().supportLevel == ExportFormat::SupportLevel::Front && plan.bindings()[bindingIndex].back < 0;

    QString mismatches;
    for (const SideParameter& parameter : sideParameters) {
        const auto addMismatch = [&](const char* description) {
            mismatches +=
                QString("%1 of material %2 %3. ").arg(parameter.key, QString::number(bindingIndex), description);
        };
        const bool isReported = std::ranges::any_of(
            losses, [&](const Loss& loss) { return loss.parameter == &parameter && (loss.face == face || oneSide); });
        const glm::vec4 value = parameter.getValue(actual);
        if (!isNear(value, parameter.getValue(getEffectiveSide(roundTripped, face)), tolerance))
            addMismatch("is not what the preview shows");
        if (sideLost || roundTripped.colorMaterial.isTracking(face, parameter)) continue;
        if (!isReported && !isNear(value, parameter.getValue(original), std::max(tolerance, 1e-6F)))
            addMismatch("is lost, but no loss is reported");
        if (isReported && value == parameter.getValue(original)) addMismatch("is reported as lost, but is preserved");
    }
    return mismatches;
}

}  // namespace burnish::test
