#include "models/export/plan.h"

#include "models/export/names.h"
#include "models/files/input_files.h"
#include "models/palette/fit.h"
#include "models/scene/name_uniquifier.h"

#include <map>

namespace burnish {
namespace {

bool isDiffuseTracked(const ColorMaterial& tracking, Face face) {
    const auto diffuse = static_cast<unsigned>(ColorMaterialMode::Diffuse);
    return tracking.isTracking(face, *std::ranges::find(sideParameters, diffuse, &SideParameter::glName));
}

// Other formats support colour-material mode only as vertex colours that replace the diffuse colour. Any other tracked
// colour is copied into the parameters.
void resolveColorMaterial(Material& material, Face face, bool vertexColors) {
    ColorMaterial& tracking = material.colorMaterial;
    if (vertexColors) {
        tracking = {.enabled = true,
                    .source = ColorSource::VertexColors,
                    .color = tracking.enabled ? tracking.color : material.front.diffuse};
        return;
    }
    for (const SideParameter& parameter : sideParameters) {
        if (tracking.isTracking(face, parameter)) parameter.setValue(material.front, tracking.color);
    }
    tracking = {};
}

// GL calls must reproduce the editor's image, so they use the fitted values. Other formats use the stored values.
Model selectMaterialValues(const ExportSubject& subject, const ExportFormat& format) {
    Scene scene = subject.scene;
    if (format.supportLevel == ExportFormat::SupportLevel::GlState) {
        if (subject.hasSceneFits) scene.palette.automatic = false;
        return resolvePalette(scene).model;
    }
    for (Material& material : scene.model.materials) material.clearIndexFits();
    return scene.model;
}

Model buildExportModel(const ExportSubject& subject, const ExportFormat& format, Swatch swatch) {
    using enum ExportFormat::Geometry;
    const ExportFormat::Geometry geometry = format.geometry;
    const Model model = selectMaterialValues(subject, format);
    const QList<Material>& materials = model.materials;
    const bool oneMaterial = subject.hasOnlyMaterials() && materials.size() == 1;
    if (geometry == Never || geometry == ByReference || (geometry == UnlessOneMaterial && oneMaterial)) {
        return {.materials = materials};
    }
    return subject.hasOnlyMaterials() ? makeSwatchModel(materials, swatch) : model;
}

}  // namespace

ExportSubject ExportSubject::fromPresets(const QList<Preset>& presets, const Scene& scene) {
    const QStringList modelPaths = burnish::listInputFiles(scene);
    // A fit to only the exported materials would differ from the fit to all of the scene's.
    Scene fitted = scene;
    if (scene.display.colorMode == ColorMode::Index) freezePalette(fitted);
    QHash<const Material*, Material> fittedByImported;
    for (const Material& material : std::as_const(fitted.model.materials)) {
        if (material.imported) fittedByImported[material.imported.get()] = material;
    }

    ExportSubject subject{scene, presets, modelPaths};
    subject.scene.model = {};
    for (const Preset& preset : presets) {
        Material& material = subject.scene.model.materials.emplace_back(preset.material);
        const auto match = fittedByImported.constFind(material.imported.get());
        if (match == fittedByImported.cend()) continue;
        material.front.indexFit = match->front.indexFit;
        material.back.indexFit = match->back.indexFit;
        subject.hasSceneFits = true;
    }
    return subject;
}

QStringList ExportSubject::listInputFiles() const {
    QStringList paths = burnish::listInputFiles(scene) + otherInputPaths;
    for (const Preset& preset : presets) paths << preset.path;
    return paths;
}

ExportPlan::ExportPlan(ExportSubject subject, const ExportFormat& format, const ExportOptions& options, Swatch swatch)
    : subject_(std::move(subject)),
      format_(&format),
      options_(options),
      model_(buildExportModel(subject_, format, swatch)) {
    if (model_.parts.isEmpty()) {
        for (int source = 0; source < model_.materials.size(); ++source) addBinding(source, {});
    } else {
        bindPartMaterials();
    }
    assignMaterialNames();
}

Material ExportPlan::getRoundTripMaterial(const MaterialBinding& binding) const {
    Material material = materials_[binding.front].stored;
    if (binding.back >= 0) material.setSide(Face::Back, materials_[binding.back].stored.front);
    return material;
}

ExportPlan::MeshAttributes ExportPlan::getMeshAttributes(const Material& material, const Mesh& mesh) {
    const ColorMaterial& tracking = material.colorMaterial;
    const auto usesVertexColors = [&](Face face) {
        if (mesh.colors.empty() || (tracking.enabled && tracking.source != ColorSource::VertexColors)) return false;
        return mesh.normals.empty() || isDiffuseTracked(tracking, face);
    };
    return {usesVertexColors(Face::Front), usesVertexColors(Face::Back), !material.texture || !mesh.uvs.empty()};
}

void ExportPlan::bindPartMaterials() {
    const Model& model = model_;
    const auto makeKey = [&](const Part& part) {
        return std::pair(part.material, getMeshAttributes(model.materials[part.material], *part.mesh));
    };
    // Attributes sort in descending order, so that each material's most complete binding is first and keeps its name.
    const auto compareKeys = [](const std::pair<int, MeshAttributes>& a, const std::pair<int, MeshAttributes>& b) {
        return std::tie(a.first, b.second) < std::tie(b.first, a.second);
    };
    std::map<std::pair<int, MeshAttributes>, qsizetype, decltype(compareKeys)> bindingIndices;
    for (const Part& part : model.parts) bindingIndices[makeKey(part)] = 0;
    for (auto& [key, bindingIndex] : bindingIndices) {
        bindingIndex = bindings_.size();
        addBinding(key.first, key.second);
    }
    for (const Part& part : model.parts) {
        const auto key = makeKey(part);
        partBindingIndices_ << bindingIndices[key];
        if (!part.mesh->colors.empty() && !key.second.frontColors)
            bindings_[bindingIndices[key]].hidesVertexColors = true;
    }
}

void ExportPlan::addBinding(int source, MeshAttributes attributes) {
    WrittenMaterial front = makeWrittenMaterial(source, Face::Front, attributes);
    WrittenMaterial back = makeWrittenMaterial(source, Face::Back, attributes);
    MaterialBinding binding{.front = static_cast<int>(materials_.size())};
    const bool canCopy = options_.inwardCopies && !model_.parts.isEmpty() && subject_.scene.lighting.model.twoSided;
    if (format_->supportLevel >= ExportFormat::SupportLevel::BothSides) {
        front.requested.back = back.requested.front;
        front.stored.back = back.stored.front;
        front.stored.linked = front.stored.linked && front.stored.front == front.stored.back;
        materials_ << front;
    } else if (canCopy && front.stored != back.stored) {
        front.faces = Face::Front;
        back.faces = Face::Back;
        binding.back = binding.front + 1;
        materials_ << front << back;
    } else {
        front.requested.back = back.requested.front;
        materials_ << front;
    }
    bindings_ << binding;
}

WrittenMaterial ExportPlan::makeWrittenMaterial(int source, Face face, MeshAttributes attributes) const {
    using enum ExportFormat::SupportLevel;
    Material requested = model_.materials[source];
    requested.front = Side(requested.side(face));
    if (format_->supportLevel < GlState)
        resolveColorMaterial(requested, face, face == Face::Front ? attributes.frontColors : attributes.backColors);
    if (format_->supportLevel < Lossless && requested.texture && !(requested.texture->isLoaded() && attributes.uvs))
        requested.texture.reset();
    Material stored = requested;
    if (format_->applyLimits) format_->applyLimits(stored, options_);
    stored.back = stored.front;
    return {.source = source, .requested = requested, .stored = stored};
}

void ExportPlan::assignMaterialNames() {
    if (format_->supportLevel == ExportFormat::SupportLevel::Lossless) return;
    NameUniquifier names;
    const auto assignName = [&](WrittenMaterial& material, const QString& suffix) {
        const QString text = sanitizeDisplayName(material.requested.name, "Material") + suffix;
        material.stored.name = names.makeUnique(format_->sanitizeName ? format_->sanitizeName(text) : text);
    };
    for (WrittenMaterial& material : materials_) {
        if (material.faces != Face::Back) assignName(material, {});
    }
    for (WrittenMaterial& material : materials_) {
        if (material.faces == Face::Back) assignName(material, "_back");
    }
}

}  // namespace burnish
