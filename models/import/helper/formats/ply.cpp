#include "flat_scene.h"
#include "format.h"
#include "models/files/whole_file.h"
#include "off.h"
#include "ply_elements.h"
#include "ply_faces.h"

namespace burnish {
namespace {

// Burnish reads the file itself. Assimp trusts a PLY's counts, rounds survey coordinates, and misreads several
// encodings.
class PlyFormat : public Format {
public:
    using Format::Format;

    std::optional<QByteArray> repair(const QByteArray& content) override {
        const QByteArray plain = stripByteOrderMark(content);
        std::string_view rest = textOf(plain);
        const PlyHeader header = takePlyHeader(rest, job);
        makeFlatScene(scene_, {}, {QString()});
        aiMesh& mesh = *scene_.mMeshes[0];
        if (!header.texture.isEmpty()) {
            material_.texture = {header.texture};
            material_.setSide(Face::FrontAndBack, {.ambient = Color(1), .diffuse = Color(1)});
        }

        const bool hasFaces = std::ranges::count(header.elements, "face", &PlyElement::name) > 0;
        PlyData data(rest, header.encoding, job);
        for (bool hasVertices = false; const PlyElement& element : header.elements) {
            data.expect(static_cast<double>(element.count));
            // Beside faces, edges only repeat their sides.
            if (PlyFaces::describedBy(element) && (element.name != "edge" || !hasFaces)) {
                faces_.read(element, data);
            } else if (element.name == "vertex" && !std::exchange(hasVertices, true)) {
                job.origin = readPlyVertices(element, data, mesh);
            } else if (element.name == "material") {
                material_.name.clear();
                material_.setSide(Face::FrontAndBack, readPlyMaterial(element, data));
            } else {
                skipPlyElement(element, data);
            }
        }
        if (mesh.mNumVertices == 0) job.fail(ImportJob::tr("it holds no geometry"));
        return std::nullopt;
    }

    const aiScene* ownScene() const override { return &scene_; }

    FaceList takeFaces(const aiScene& /*scene*/, aiMesh& mesh) override { return faces_.takeFor(mesh); }

    Material material(const aiScene& /*scene*/, int /*number*/) const override { return material_; }

    void shadeColors(std::vector<Color>& colors, const aiScene& /*scene*/, const aiMesh& /*mesh*/) const override {
        fade(colors, material_.front.diffuse.a);
    }

private:
    aiScene scene_;
    PlyFaces faces_;
    Material material_ = defaultMaterial();
};

class OffFormat : public PlyFormat {
public:
    using PlyFormat::PlyFormat;

    std::optional<QByteArray> repair(const QByteArray& content) override {
        return PlyFormat::repair(offAsPly(stripByteOrderMark(content), job));
    }
};

}  // namespace

std::unique_ptr<Format> offFormat(ImportJob& job) { return std::make_unique<OffFormat>(job); }

std::unique_ptr<Format> plyFormat(ImportJob& job) { return std::make_unique<PlyFormat>(job); }

}  // namespace burnish
