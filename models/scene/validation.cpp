#include "models/scene/validation.h"

#include "models/scene/precision.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace burnish {
namespace {

// Records the first failed check. Each `field` is the name of a struct member, and is not translated.
class Validator {
    Q_DECLARE_TR_FUNCTIONS(Validator)

public:
    const ValidationResult& result() const { return result_; }

    void fail(const QString& message) {
        if (result_) result_ = std::unexpected(message);
    }

    void checkRange(const char* field, double value, double min, double max) {
        if (value < min || value > max || std::isnan(value))
            fail(tr("%1 %2 is out of range (%3 to %4)").arg(field).arg(value).arg(min).arg(max));
    }

    template <class Enum>
    void checkEnum(const char* field, Enum value, std::initializer_list<Enum> validValues) {
        if (!std::ranges::contains(validValues, value))
            fail(tr("%1 has the unknown value %2").arg(field).arg(std::to_underlying(value)));
    }

    // `value` is a float, a vector or a matrix.
    template <class Value>
    void checkFinite(const char* field, const Value& value) {
        if constexpr (std::is_arithmetic_v<Value>) {
            if (!isFinite(value)) fail(tr("%1 has the non-finite value %2").arg(field).arg(value));
        } else {
            for (int i = 0; i < Value::length(); ++i) checkFinite(field, value[i]);
        }
    }

    // Prefixes the error of `nested`, if any, with the translation of `position`, such as "mesh %1", and `index`.
    void checkNested(const char* position, qsizetype index, const ValidationResult& nested) {
        if (!nested) fail(tr(position).arg(index) + ": " + nested.error());
    }

private:
    ValidationResult result_;
};

ValidationResult validateSide(const Side& side) {
    Validator validator;
    validator.checkRange("shininess", side.shininess, 0, maxShininess);
    for (const SideParameter& parameter : sideParameters)
        validator.checkFinite(parameter.key, parameter.getValue(side));
    return validator.result();
}

ValidationResult validateMesh(const Mesh& mesh) {
    Validator validator;
    validator.checkEnum("primitive", mesh.primitive, {Primitive::Points, Primitive::Lines, Primitive::Triangles});
    if (!validator.result()) return validator.result();

    const std::size_t vertexCount = mesh.positions.size();
    const auto checkCount = [&](const char* field, std::size_t count, bool isRequired) {
        if (count != vertexCount && (count != 0 || isRequired))
            validator.fail(
                Validator::tr("%1 has %2 elements (vertex count %3)").arg(field).arg(count).arg(vertexCount));
    };
    checkCount("normals", mesh.normals.size(), mesh.primitive == Primitive::Triangles);
    checkCount("uvs", mesh.uvs.size(), false);
    checkCount("colors", mesh.colors.size(), false);

    const int primitiveSize = std::to_underlying(mesh.primitive);
    if (mesh.indices.empty() || mesh.indices.size() % primitiveSize != 0) {
        validator.fail(Validator::tr("index count %1 is not a positive multiple of %2")
                           .arg(mesh.indices.size())
                           .arg(primitiveSize));
    } else if (const std::uint32_t maxIndex = std::ranges::max(mesh.indices); maxIndex >= vertexCount) {
        validator.fail(
            Validator::tr("vertex index %1 is out of range (vertex count %2)").arg(maxIndex).arg(vertexCount));
    }
    return validator.result();
}

ValidationResult validateNode(const Node& node, qsizetype index) {
    Validator validator;
    validator.checkRange("parent", node.parent, -1, double(index - 1));
    return validator.result();
}

ValidationResult validatePart(const Part& part, const Model& model) {
    Validator validator;
    if (!part.mesh) validator.fail(Validator::tr("the mesh is missing"));
    validator.checkRange("material", part.material, 0, double(model.materials.size() - 1));
    validator.checkRange("node", part.node, -1, double(model.nodes.size() - 1));
    validator.checkFinite("transform", part.transform);
    return validator.result();
}

}  // namespace

ValidationResult validateMaterial(const Material& material) {
    using enum ColorMaterialMode;
    Validator validator;
    if (const auto front = validateSide(material.front); !front) validator.fail("front." + front.error());
    if (const auto back = validateSide(material.back); !back) validator.fail("back." + back.error());
    if (material.linked && material.front != material.back)
        validator.fail(Validator::tr("the front and back are linked, but differ"));

    const ColorMaterial& tracking = material.colorMaterial;
    validator.checkEnum("colorMaterial.face", tracking.face, {Face::Front, Face::Back, Face::FrontAndBack});
    validator.checkEnum("colorMaterial.mode", tracking.mode, {Ambient, Diffuse, Specular, Emission, AmbientAndDiffuse});
    validator.checkEnum("colorMaterial.source", tracking.source,
                        {ColorSource::CurrentColor, ColorSource::VertexColors});
    validator.checkFinite("colorMaterial.color", tracking.color);
    if (material.texture) {
        const auto wrapModes = {Wrap::Repeat, Wrap::Clamp, Wrap::Mirror};
        validator.checkEnum("texture.wrapU", material.texture->wrapU, wrapModes);
        validator.checkEnum("texture.wrapV", material.texture->wrapV, wrapModes);
        validator.checkFinite("texture.transform", material.texture->transform);
    }
    validator.checkEnum("alphaMode", material.alphaMode, {AlphaMode::Opaque, AlphaMode::Mask, AlphaMode::Blend});
    validator.checkFinite("alphaCutoff", material.alphaCutoff);
    return validator.result();
}

ValidationResult validateModel(const Model& model) {
    Validator validator;
    if (model.materials.isEmpty()) validator.fail(Validator::tr("the material count is 0"));
    for (const auto& [index, material] : std::views::enumerate(model.materials))
        validator.checkNested(QT_TRANSLATE_NOOP("Validator", "material %1"), index, validateMaterial(material));
    for (const auto& [index, node] : std::views::enumerate(model.nodes))
        validator.checkNested(QT_TRANSLATE_NOOP("Validator", "node %1"), index, validateNode(node, index));

    QSet<const Mesh*> meshes;
    for (const auto& [index, part] : std::views::enumerate(model.parts)) {
        validator.checkNested(QT_TRANSLATE_NOOP("Validator", "part %1"), index, validatePart(part, model));
        if (!part.mesh || meshes.contains(part.mesh.get())) continue;
        validator.checkNested(QT_TRANSLATE_NOOP("Validator", "mesh %1"), meshes.size(), validateMesh(*part.mesh));
        meshes << part.mesh.get();
    }
    if (validator.result() && !model.parts.isEmpty() && !hasDrawableSize(model))
        validator.fail(Validator::tr("the model's bounds or origin cannot be represented as floats (radius %1)")
                           .arg(model.radius));
    return validator.result();
}

bool hasDrawableSize(const Model& model) {
    const auto isFinitePart = [](const Part& part) {
        return isFinite(part.transform) && isFinite(part.mesh->bounds.size());
    };
    return model.radius > 0 && std::isnormal(model.radius) && std::isnormal(1 / model.radius) &&
           isFinite(model.bounds.size()) && isFinite(model.origin) && std::ranges::all_of(model.parts, isFinitePart);
}

}  // namespace burnish
