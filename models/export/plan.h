#pragma once

#include "models/export/export_format.h"
#include "models/library/presets.h"
#include "models/scene/scene.h"
#include "models/shapes/swatches.h"

namespace burnish {

// The input of an export: a scene with its model, or only materials.
struct ExportSubject {
    Scene scene;
    QList<Preset> presets;        // The materials' source presets, for their category and credit.
    QStringList otherInputPaths;  // Input files that `scene` and `presets` do not name, such as the document.
    bool hasSceneFits = false;    // The materials' Side::indexFit values come from the scene that they were taken from.

    // `scene` supplies the lights and the camera.
    static ExportSubject fromPresets(const QList<Preset>& presets, const Scene& scene);

    // The files that the export must not replace.
    QStringList listInputFiles() const;
    bool hasOnlyMaterials() const { return scene.model.parts.isEmpty(); }
};

// A material as it is written to the exported file.
struct WrittenMaterial {
    int source = 0;                   // An index into the model's materials.
    Face faces = Face::FrontAndBack;  // Front if the back has an inward copy, and Back for that copy.
    // The intended appearance. Unless the format stores GL state, colour-material mode is enabled only for vertex
    // colours, and the current colour has been copied into the parameters that track it.
    Material requested;
    Material stored;  // The values that the format stores, with a valid and unique name.

    bool usesVertexColors() const { return requested.colorMaterial.enabled; }
    // Whether the texture transform is baked into the mesh's UVs, because the format cannot store it.
    bool needsBakedUvs() const { return stored.texture && stored.texture->transform != requested.texture->transform; }
};

// The written materials for one source material and one set of mesh attributes. Meshes that lack UVs or vertex colours
// get a separate binding.
struct MaterialBinding {
    int front = 0;  // An index into ExportPlan::materials().
    int back = -1;  // The index of the inward copy's material, or -1.
    bool hidesVertexColors = false;
};

// Determines what is written for each material. No vertices are read, so construction is fast for any model size.
class ExportPlan {
public:
    ExportPlan(ExportSubject subject, const ExportFormat& format, const ExportOptions& options = {},
               Swatch swatch = Swatch::Ball);

    const ExportSubject& subject() const { return subject_; }
    const ExportFormat& format() const { return *format_; }
    const ExportOptions& options() const { return options_; }

    // The subject's model, or swatches. It has no parts if no geometry is written.
    const Model& model() const { return model_; }
    const QList<WrittenMaterial>& materials() const { return materials_; }
    const QList<MaterialBinding>& bindings() const { return bindings_; }
    const MaterialBinding& getPartBinding(qsizetype partIndex) const {
        return bindings_[partBindingIndices_[partIndex]];
    }

    // Return the source material of `binding`, and the result of exporting and importing it.
    const Material& getOriginalMaterial(const MaterialBinding& binding) const {
        return model_.materials[materials_[binding.front].source];
    }
    Material getRoundTripMaterial(const MaterialBinding& binding) const;

private:
    // The vertex attributes that a mesh supplies to its material.
    struct MeshAttributes {
        bool frontColors = false;
        bool backColors = false;
        bool uvs = true;

        auto operator<=>(const MeshAttributes&) const = default;
    };

    static MeshAttributes getMeshAttributes(const Material& material, const Mesh& mesh);

    void bindPartMaterials();
    void addBinding(int source, MeshAttributes attributes);
    WrittenMaterial makeWrittenMaterial(int source, Face face, MeshAttributes attributes) const;
    void assignMaterialNames();

    ExportSubject subject_;
    const ExportFormat* format_;
    ExportOptions options_;
    Model model_;
    QList<WrittenMaterial> materials_;
    QList<MaterialBinding> bindings_;
    QList<qsizetype> partBindingIndices_;
};

}  // namespace burnish
