#pragma once

#include "models/scene/parameter.h"
#include "models/scene/texture.h"

#include <array>
#include <optional>

namespace burnish {

inline constexpr float maxShininess = 128;

// The result of a palette fit for a side. In colour-index mode it takes precedence over the side's own parameters.
struct IndexFit {
    std::optional<glm::vec3> indexes;  // Empty if the side uses Side::colorIndexes.
    // Index lighting cannot disable a highlight, so a side with a black specular colour is drawn with maxShininess.
    bool suppressesHighlight = false;

    bool operator==(const IndexFit&) const = default;
};

// One of GL's two sets of material parameters, with GL's defaults.
struct Side {
    Color ambient{0.2F, 0.2F, 0.2F, 1};
    Color diffuse{0.8F, 0.8F, 0.8F, 1};  // Its alpha is the opacity.
    Color specular{0, 0, 0, 1};
    Color emission{0, 0, 0, 1};
    float shininess = 0;
    glm::vec3 colorIndexes{0, 1, 1};  // Ambient, diffuse, specular.
    IndexFit indexFit;                // Set only while the palette is manual. It is not part of a preset or an export.

    glm::vec3 getEffectiveIndexes() const { return indexFit.indexes.value_or(colorIndexes); }
    bool operator==(const Side&) const = default;
};

using SideParameter = Parameter<Side>;
extern const std::array<SideParameter, 6> sideParameters;

// The values of Face and ColorMaterialMode are those of the GL enums.
enum class Face : unsigned { Front = 0x0404, Back = 0x0405, FrontAndBack = 0x0408 };
enum class ColorMaterialMode : unsigned {
    Ambient = 0x1200,
    Diffuse = 0x1201,
    Specular = 0x1202,
    Emission = 0x1600,
    AmbientAndDiffuse = 0x1602,
};

// A mesh without vertex colours always uses the current colour.
enum class ColorSource { CurrentColor, VertexColors };

struct ColorMaterial {
    bool enabled = false;
    Face face = Face::FrontAndBack;
    ColorMaterialMode mode = ColorMaterialMode::AmbientAndDiffuse;
    ColorSource source = ColorSource::CurrentColor;
    Color color{1, 1, 1, 1};

    // Whether `parameter` of `side` tracks the current colour.
    bool isTracking(Face side, const SideParameter& parameter) const;

    bool operator==(const ColorMaterial&) const = default;
};

// Opaque ignores the texture's alpha, Mask discards fragments whose alpha is below the cut-off, and Blend uses it for
// blending. In every mode, the remaining fragments are blended if the opacity is below 1.
enum class AlphaMode { Opaque, Mask, Blend };

struct Material {
    QString name;
    Side front;
    Side back;
    bool linked = true;  // Edits apply to both sides. While set, `back` equals `front`.
    ColorMaterial colorMaterial;
    std::optional<Texture> texture;
    AlphaMode alphaMode = AlphaMode::Blend;
    float alphaCutoff = 0.5F;
    // The material as imported, for "reset". Its name is unique in the model, and is the key of the material's edits.
    std::shared_ptr<const Material> imported;

    // Returns a name that renaming and reloading do not change.
    const QString& getStableName() const { return imported ? imported->name : name; }

    auto& side(this auto&& self, Face face) { return face == Face::Back ? self.back : self.front; }

    // Sets one side, and unlinks the sides if they then differ. FrontAndBack sets both sides and links them.
    void setSide(Face face, const Side& value);
    void clearIndexFits() { front.indexFit = back.indexFit = {}; }

    bool operator==(const Material&) const = default;
};

}  // namespace burnish
