#include "collada_survey.h"
#include "format.h"
#include "models/files/whole_file.h"
#include "xml_tags.h"

namespace burnish {
namespace {

// Assimp makes up a grey for each colour that a shader leaves out, and a later element overrides an earlier one.
std::string_view colladaDefaults(std::string_view tag) {
    if (tag == "<constant>") {
        return "<ambient><color>0 0 0 1</color></ambient><diffuse><color>0 0 0 1</color></diffuse>"
               "<specular><color>0 0 0 1</color></specular>";
    }
    if (tag != "<phong>" && tag != "<blinn>" && tag != "<lambert>") return {};
    return "<ambient><color>0.2 0.2 0.2 1</color></ambient><specular><color>0 0 0 1</color></specular>";
}

class ColladaFormat : public Format {
public:
    using Format::Format;

    // Assimp cannot read a number that has white space before it, nor a colour without alpha, and it rounds survey
    // coordinates.
    std::optional<QByteArray> repair(const QByteArray& content) override {
        if (content.startsWith("PK")) return std::nullopt;
        const QByteArray plain = stripByteOrderMark(content);
        QByteArray repaired;
        repaired.reserve(plain.size());
        survey_ = ColladaSurvey(textOf(plain));
        forEachTag(textOf(plain), [&](std::string_view text, std::string_view tag) {
            if (!survey_.rewrite(text, tag, repaired))
                repaired << text << (tag == "</color>" ? " 1" : "") << tag << colladaDefaults(tag);
        });
        return repaired;
    }

    glm::dvec3 meshOrigin(const aiScene& /*scene*/, const aiMesh& mesh) const override {
        return survey_.originOf(mesh);
    }

    Material material(const aiScene& scene, int number) const override {
        Material material = Format::material(scene, number);
        Side side = material.front;
        // A Collada channel holds a colour or a texture, never both.
        if (material.texture) side.diffuse = {1, 1, 1, side.diffuse.a};
        // Some exporters write a glossiness from 0 to 1. As an exponent, it would whiten the whole surface.
        if (side.shininess < 1) side.shininess *= maxShininess;
        material.setSide(Face::FrontAndBack, side);
        return material;
    }

private:
    ColladaSurvey survey_;
};

}  // namespace

std::unique_ptr<Format> colladaFormat(ImportJob& job) { return std::make_unique<ColladaFormat>(job); }

}  // namespace burnish
