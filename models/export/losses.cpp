#include "models/export/losses.h"

#include "models/export/format_limits.h"

#include <map>

namespace burnish {
namespace {

using LossKind = Loss::Kind;

// Smaller differences are float rounding errors, such as from storing an opacity as a transparency.
constexpr float lossTolerance = 1e-6F;

std::optional<LossKind> classifyComponentLoss(const SideParameter& parameter, int component, float before,
                                              float after) {
    const float change = std::abs(after - before);
    if (change <= lossTolerance * std::max(1.0F, std::abs(before))) return std::nullopt;
    if (parameter.kind != ParameterKind::Color) {
        if (after == std::floor(before + 0.5F)) return LossKind::Rounded;
        return parameter.kind == ParameterKind::Indexes ? LossKind::ColorIndexes : LossKind::Approximated;
    }
    const bool opacity = parameter.glName == static_cast<unsigned>(ColorMaterialMode::Diffuse);
    if (component == 3 && !opacity) return LossKind::Alpha;
    if (before < 0 || before > 1) return LossKind::OutOfRange;
    return change <= 0.5F / 255 + lossTolerance ? LossKind::Rounded : LossKind::Approximated;
}

void compareSides(const Side& requested, const Material& roundTrip, Face face, int bindingIndex, QList<Loss>& losses) {
    for (const SideParameter& parameter : sideParameters) {
        if (roundTrip.colorMaterial.isTracking(face, parameter)) continue;
        QList<LossKind> kinds;
        for (int i = 0; i < parameter.size(); ++i) {
            const auto kind = classifyComponentLoss(parameter, i, parameter.getValue(requested)[i],
                                                    parameter.getValue(roundTrip.side(face))[i]);
            if (kind && !kinds.contains(*kind)) kinds << *kind;
        }
        if (kinds.contains(LossKind::Approximated) || kinds.contains(LossKind::ColorIndexes))
            kinds.removeOne(LossKind::Rounded);
        for (const LossKind kind : kinds) losses << Loss{kind, bindingIndex, &parameter, face};
    }
}

QList<LossKind> computeTextureLosses(const Material& original, const WrittenMaterial& written, bool hasMeshes) {
    if (!original.texture) return {};
    if (!written.requested.texture)
        return {original.texture->isLoaded() ? LossKind::TextureUnmapped : LossKind::TextureMissing};
    const Material& stored = written.stored;
    if (!stored.texture) return {LossKind::Texture};
    QList<LossKind> kinds;
    if (stored.texture->wrapU != original.texture->wrapU || stored.texture->wrapV != original.texture->wrapV)
        kinds << LossKind::Wrap;
    if (written.needsBakedUvs()) kinds << (hasMeshes ? LossKind::TransformBakedIntoUvs : LossKind::TextureTransform);
    if (hasTranslucentTexture(stored) && stored.alphaMode != original.alphaMode) kinds << LossKind::AlphaMode;
    return kinds;
}

bool isColorMaterialLost(const ColorMaterial& before, const ColorMaterial& after) {
    return before.enabled && (!after.enabled || before.face != after.face || before.mode != after.mode);
}

QString joinTruncatedList(const QStringList& items) {
    constexpr qsizetype maxListedCount = 3;
    if (items.size() <= maxListedCount + 1) return items.join(", ");
    return ExportFormat::tr("%1 and %2 more")
        .arg(items.first(maxListedCount).join(", "), QString::number(items.size() - maxListedCount));
}

QString describeLossKind(LossKind kind, const QString& values) {
    switch (kind) {
    case LossKind::Back: return ExportFormat::tr("The back material is lost.");
    case LossKind::BackCopied:
        return ExportFormat::tr("The format has no back material, so an inward-facing copy of the faces shows it.");
    case LossKind::OutOfRange: return ExportFormat::tr("Values outside 0 to 1 are lost: %1.").arg(values);
    case LossKind::Approximated: return ExportFormat::tr("Approximated: %1.").arg(values);
    case LossKind::Rounded: return ExportFormat::tr("Rounded: %1.").arg(values);
    case LossKind::Alpha: return ExportFormat::tr("Alphas that lighting does not use are lost: %1.").arg(values);
    case LossKind::ColorIndexes: return ExportFormat::tr("The colour indexes are lost.");
    case LossKind::ColorMaterial:
        return ExportFormat::tr("Colour-material mode is lost; its colour is written in place of what it stands for.");
    case LossKind::VertexColors: return ExportFormat::tr("Vertex colours that the material hides are left out.");
    case LossKind::Texture: return ExportFormat::tr("The texture is lost.");
    case LossKind::TextureMissing: return ExportFormat::tr("The texture was not found, and is left out.");
    case LossKind::TextureUnmapped: return ExportFormat::tr("The texture is left off meshes that have no UVs.");
    case LossKind::Wrap: return ExportFormat::tr("The way in which the texture repeats is approximated.");
    case LossKind::TextureTransform: return ExportFormat::tr("The texture's placement is lost.");
    case LossKind::TransformBakedIntoUvs: return ExportFormat::tr("The texture's placement is applied to the UVs.");
    case LossKind::AlphaMode: return ExportFormat::tr("What the texture's alpha does is left to the reader.");
    case LossKind::Name: return ExportFormat::tr("Renamed to suit the format: %1.").arg(values);
    }
    return {};
}

bool hasParameterLoss(const QList<Loss>& losses, const SideParameter& parameter) {
    return std::ranges::contains(losses, &parameter, &Loss::parameter);
}

QString quoteMaterialName(const QString& name) { return ExportFormat::tr("“%1”").arg(name.simplified()); }

}  // namespace

QList<Loss> computeLosses(const ExportPlan& plan) {
    QList<Loss> losses;
    for (int bindingIndex = 0; bindingIndex < plan.bindings().size(); ++bindingIndex) {
        const MaterialBinding& binding = plan.bindings()[bindingIndex];
        const WrittenMaterial& front = plan.materials()[binding.front];
        const Material& original = plan.getOriginalMaterial(binding);
        const Material roundTrip = plan.getRoundTripMaterial(binding);
        QList<LossKind> kinds = computeTextureLosses(original, front, !plan.model().parts.isEmpty());

        compareSides(front.requested.front, roundTrip, Face::Front, bindingIndex, losses);
        if (binding.back >= 0) {
            kinds << LossKind::BackCopied;
            const WrittenMaterial& copy = plan.materials()[binding.back];
            compareSides(copy.requested.front, copy.stored, Face::Back, bindingIndex, losses);
        } else if (plan.format().supportLevel >= ExportFormat::SupportLevel::BothSides) {
            compareSides(front.requested.back, roundTrip, Face::Back, bindingIndex, losses);
        } else if (front.requested.back != front.requested.front) {
            kinds << LossKind::Back;
        }
        if (isColorMaterialLost(original.colorMaterial, roundTrip.colorMaterial)) kinds << LossKind::ColorMaterial;
        if (binding.hidesVertexColors) kinds << LossKind::VertexColors;
        if (roundTrip.name != original.name) kinds << LossKind::Name;
        for (const LossKind kind : kinds) losses << Loss{kind, bindingIndex};
    }
    return losses;
}

QStringList describeLosses(const ExportPlan& plan) {
    std::map<LossKind, QList<Loss>> byKind;
    for (const Loss& loss : computeLosses(plan)) byKind[loss.kind] << loss;
    // Omit the Rounded losses of a parameter that also has an Approximated loss.
    for (const SideParameter& parameter : sideParameters) {
        if (hasParameterLoss(byKind[LossKind::Approximated], parameter))
            byKind[LossKind::Rounded].removeIf([&](const Loss& loss) { return loss.parameter == &parameter; });
    }
    std::erase_if(byKind, [](const auto& entry) { return entry.second.isEmpty(); });

    QStringList sentences;
    for (const auto& [kind, losses] : byKind) {
        QStringList materials;
        QStringList values;
        for (const Loss& loss : losses) {
            const MaterialBinding& binding = plan.bindings()[loss.bindingIndex];
            materials << quoteMaterialName(plan.getOriginalMaterial(binding).name);
            if (kind != LossKind::Name) continue;
            values << ExportFormat::tr("%1 to %2")
                          .arg(materials.last(), quoteMaterialName(plan.getRoundTripMaterial(binding).name));
        }
        materials.removeDuplicates();
        for (const SideParameter& parameter : sideParameters) {
            if (hasParameterLoss(losses, parameter)) values << parameter.getLabel().toLower();
        }
        const QString sentence =
            describeLossKind(kind, kind == LossKind::Name ? joinTruncatedList(values) : values.join(", "));
        const bool namesMaterials = plan.bindings().size() > 1 && kind != LossKind::Name;
        sentences << (namesMaterials ? ExportFormat::tr("%1 (%2)").arg(sentence, joinTruncatedList(materials))
                                     : sentence);
    }
    if (plan.format().listRemarks) sentences << plan.format().listRemarks(plan);
    return sentences;
}

}  // namespace burnish
