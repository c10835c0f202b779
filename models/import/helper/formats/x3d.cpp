#include "format.h"
#include "models/files/whole_file.h"
#include "survey.h"
#include "text.h"

#include <QDomDocument>
#include <QRegularExpression>
#include <glm/gtc/type_ptr.hpp>

namespace burnish {
namespace {

// Attributes that are absent or short keep the fallback's numbers.
glm::vec3 x3dNumbers(const QDomElement& element, const QString& name, glm::vec3 fallback) {
    const QStringList words = element.attribute(name).replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts);
    for (int i = 0; i < std::min<qsizetype>(words.size(), 3); ++i) fallback[i] = words[i].toFloat();
    return fallback;
}

// The defaults are those of ISO/IEC 19775-1, 12.4. TwoSidedMaterial's back fields have the prefix "back".
Side x3dSide(const QDomElement& element, const QString& prefix = {}) {
    const auto field = [&](QString name, float fallback) {
        if (!prefix.isEmpty()) name[0] = name[0].toUpper();
        return x3dNumbers(element, prefix + name, glm::vec3(fallback));
    };
    const float opacity = 1 - field("transparency", 0).x;
    if (element.tagName() == "UnlitMaterial") {
        return {.ambient = {0, 0, 0, 1}, .diffuse = {0, 0, 0, opacity}, .emission = {field("emissiveColor", 1), 1}};
    }
    const glm::vec3 diffuse =
        element.tagName() == "PhysicalMaterial" ? field("baseColor", 1) : field("diffuseColor", 0.8F);
    return {.ambient = {diffuse * field("ambientIntensity", 0.2F).x, 1},
            .diffuse = {diffuse, opacity},
            .specular = {field("specularColor", 0), 1},
            .emission = {field("emissiveColor", 0), 1},
            .shininess = field("shininess", 0.2F).x * maxShininess};
}

// ISO/IEC 19775-1, 18.4: the translation acts first, then the rotation and the scale about the centre.
glm::mat3 x3dTextureTransform(const QDomElement& element) {
    const auto moved = [](const glm::vec3& by) { return glm::mat3(1, 0, 0, 0, 1, 0, by.x, by.y, 1); };
    const glm::vec3 center = x3dNumbers(element, "center", glm::vec3(0));
    const glm::vec3 scale = x3dNumbers(element, "scale", glm::vec3(1));
    const float angle = element.attribute("rotation").toFloat();
    const glm::mat3 turn(std::cos(angle), std::sin(angle), 0, -std::sin(angle), std::cos(angle), 0, 0, 0, 1);
    return moved(-center) * glm::mat3(scale.x, 0, 0, 0, scale.y, 0, 0, 0, 1) * turn *
           moved(center + x3dNumbers(element, "translation", glm::vec3(0)));
}

// ISO/IEC 19775-1, 13.3.6: s runs from 0 to 1 along the bounding box's longest side, and t along the next.
void addDefaultTextureCoordinates(aiMesh& mesh) {
    const auto position = [&](unsigned i) { return glm::make_vec3(&mesh.mVertices[i].x); };
    Bounds bounds;
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) bounds.expand(position(i));
    std::array axes{0, 1, 2};
    std::ranges::sort(axes, {}, [&](int axis) { return std::pair(-bounds.size()[axis], axis); });
    mesh.mTextureCoords[0] = new aiVector3D[mesh.mNumVertices];
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        const glm::vec3 place = (position(i) - bounds.min) / bounds.size()[axes[0]];
        mesh.mTextureCoords[0][i] = {place[axes[0]], place[axes[1]], 0};
    }
}

void tidyAttributes(QDomElement element) {
    // An empty name is none.
    for (const char* name : {"DEF", "USE"}) {
        if (element.attribute(name).isEmpty()) element.removeAttribute(name);
    }
    // A comma counts as white space in X3D, but Assimp needs a real one.
    for (const char* name : {"point", "vector", "color", "coordIndex", "normalIndex", "colorIndex", "texCoordIndex",
                             "index", "translation", "rotation", "scale", "center", "size"}) {
        if (element.hasAttribute(name)) element.setAttribute(name, element.attribute(name).replace(',', ' ').trimmed());
    }
}

// Takes a local origin from survey coordinates, and returns it.
glm::dvec3 localiseCoordinates(QDomElement coordinates) {
    const QByteArray points = coordinates.attribute("point").toLatin1();
    const glm::dvec3 origin = surveyOrigin(samplePointsIn(textOf(points)));
    if (origin != glm::dvec3(0))
        coordinates.setAttribute("point", QString::fromLatin1(shiftedPoints(textOf(points), origin)));
    return origin;
}

// Assimp rounds a translation to floats, so all but a far one's coarse part moves into a child.
void splitFarTranslation(QDomElement transform) {
    const QByteArray translation = transform.attribute("translation").toLatin1();
    const std::vector<glm::dvec3> points = samplePointsIn(textOf(translation));
    const glm::dvec3 coarse = points.empty() ? glm::dvec3(0) : coarsePart(points.front());
    if (coarse == glm::dvec3(0)) return;
    QDomElement rest = transform.cloneNode(false).toElement();
    rest.setAttribute("DEF", decoded(continuationName));
    rest.setAttribute("translation", QString::fromLatin1(shiftedPoints(textOf(translation), coarse)));
    while (transform.hasChildNodes()) rest.appendChild(transform.firstChild());
    for (const char* name : {"center", "rotation", "scale", "scaleOrientation"}) transform.removeAttribute(name);
    transform.setAttribute("translation", QString::fromLatin1(coarseText(coarse)));
    transform.appendChild(rest);
}

// Assimp knows no back material and mangles textures, so appearances are read here. Each is replaced by one whose
// shininess carries its shape's number, as a negative that no file would hold. Its transparency marks the shapes whose
// faces run clockwise, which Assimp overlooks.
class X3dFormat : public Format {
public:
    using Format::Format;

    std::optional<QByteArray> repair(const QByteArray& content) override {
        QDomDocument document;
        QString error;
        int line = 0;
        if (!document.setContent(stripByteOrderMark(content).trimmed(), &error, &line))
            job.fail(ImportJob::tr("line %1: %2").arg(line).arg(error));
        QList<QDomElement> shapes;
        QList<QDomElement> transforms;
        for (QList<QDomElement> open{document.documentElement()}; !open.isEmpty();) {
            QDomElement element = open.takeLast();
            tidyAttributes(element);
            if (element.hasAttribute("DEF")) defined_[element.attribute("DEF")] = element;
            if (element.tagName() == "Shape" && !element.hasAttribute("USE")) shapes << element;
            if (element.tagName() == "Transform" && !element.hasAttribute("USE")) transforms << element;
            if (element.tagName() == "CoordinateDouble") element.setTagName("Coordinate");
            if (element.tagName() == "Coordinate") origins_.insert(placeOf(element), localiseCoordinates(element));
            // At an empty group, Assimp also closes the parent.
            const bool group = element.tagName() == "Transform" || element.tagName() == "Group";
            if (group && !element.hasChildNodes() && !element.hasAttribute("USE"))
                element.appendChild(document.createElement("WorldInfo"));
            for (QDomElement child = element.lastChildElement(); !child.isNull();
                 child = child.previousSiblingElement())
                open << child;
        }
        for (const QDomElement& shape : std::as_const(shapes)) mark(shape);
        for (const QDomElement& transform : std::as_const(transforms)) splitFarTranslation(transform);
        return document.toByteArray(0);
    }

    FaceList takeFaces(const aiScene& scene, aiMesh& mesh) override {
        if (!mesh.mTextureCoords[0] && material(scene, materialNumber(scene, mesh)).texture)
            addDefaultTextureCoordinates(mesh);
        FaceList faces = facesOf(mesh);
        if (property(*scene.mMaterials[mesh.mMaterialIndex], AI_MATKEY_OPACITY, 1.0F) == 0)
            faces.forEachFace(std::ranges::reverse);
        return faces;
    }

    int materialNumber(const aiScene& scene, const aiMesh& mesh) const override {
        return shapeOf(scene, mesh).material;
    }

    glm::dvec3 meshOrigin(const aiScene& scene, const aiMesh& mesh) const override {
        return shapeOf(scene, mesh).origin;
    }

    Material material(const aiScene& /*scene*/, int number) const override { return materials_.value(number); }

    void shadeColors(std::vector<Color>& colors, const aiScene& scene, const aiMesh& mesh) const override {
        fade(colors, materials_.value(materialNumber(scene, mesh)).front.diffuse.a);
    }

private:
    struct Shape {
        int material = 0;
        glm::dvec3 origin{0};
    };

    static QList<int> placeOf(const QDomElement& element) { return {element.lineNumber(), element.columnNumber()}; }

    void mark(QDomElement shape) {
        const QDomElement appearance = shape.firstChildElement("Appearance");
        shapes_ << Shape{add(resolved(appearance)), originOf(shape)};
        QDomDocument document = shape.ownerDocument();
        QDomElement marker = document.createElement("Material");
        marker.setAttribute("shininess", -shapes_.size());
        if (resolved(shape.firstChildElement("IndexedFaceSet")).attribute("ccw").toLower() == "false")
            marker.setAttribute("transparency", 1);
        shape.removeChild(appearance);
        shape.insertBefore(document.createElement("Appearance"), {}).appendChild(marker);
    }

    Shape shapeOf(const aiScene& scene, const aiMesh& mesh) const {
        const float marker = property(*scene.mMaterials[mesh.mMaterialIndex], AI_MATKEY_SHININESS, 0.0F);
        const bool marked = marker <= -1 && -marker <= static_cast<float>(shapes_.size());
        return marked ? shapes_.value(static_cast<int>(-1 - marker)) : Shape{};
    }

    glm::dvec3 originOf(const QDomElement& shape) const {
        for (QDomElement child = shape.firstChildElement(); !child.isNull(); child = child.nextSiblingElement()) {
            const QDomElement coordinates = resolved(resolved(child).firstChildElement("Coordinate"));
            if (!coordinates.isNull()) return origins_.value(placeOf(coordinates), glm::dvec3(0));
        }
        return glm::dvec3(0);
    }

    QDomElement resolved(const QDomElement& element) const { return defined_.value(element.attribute("USE"), element); }

    // Returns the appearance's number. Shapes that use the same nodes share one material.
    int add(const QDomElement& appearance) {
        std::array<QDomElement, 4> nodes;
        auto& [front, back, texture, transform] = nodes;
        for (QDomElement child = appearance.firstChildElement(); !child.isNull(); child = child.nextSiblingElement()) {
            if (child.tagName().endsWith("Material"))
                (child.attribute("containerField") == "backMaterial" ? back : front) = resolved(child);
            if (child.tagName() == "ImageTexture") texture = resolved(child);
            if (child.tagName() == "TextureTransform") transform = resolved(child);
        }
        if (texture.isNull()) texture = resolved(front.firstChildElement("ImageTexture"));
        if (front.isNull() && back.isNull() && texture.isNull()) return 0;
        QList<int> places;
        for (const QDomElement& node : nodes) places << placeOf(node);
        if (numbers_.contains(places)) return numbers_[places];

        Material material{.name = front.attribute("DEF", appearance.attribute("DEF"))};
        material.setSide(Face::FrontAndBack, front.isNull() ? Side{.diffuse = Color(1)} : x3dSide(front));
        if (!back.isNull()) material.setSide(Face::Back, x3dSide(back));
        if (front.attribute("separateBackColor").toLower() == "true")
            material.setSide(Face::Back, x3dSide(front, "back"));
        if (!textures_.contains(placeOf(texture))) textures_.insert(placeOf(texture), imageTexture(texture));
        material.texture = textures_[placeOf(texture)];
        if (material.texture) material.texture->transform = x3dTextureTransform(transform);
        materials_ << material;
        return numbers_[places] = static_cast<int>(materials_.size()) - 1;
    }

    // The URLs are alternatives, in order of preference.
    std::optional<Texture> imageTexture(const QDomElement& element) {
        static const QRegularExpression separator(R"("[\s,]*"?)");
        const QStringList urls = element.attribute("url").trimmed().split(separator, Qt::SkipEmptyParts);
        if (urls.isEmpty()) return std::nullopt;
        const auto wrap = [&](const char* name) {
            return element.attribute(name).toLower() == "false" ? Wrap::Clamp : Wrap::Repeat;
        };
        Texture texture{urls.first(), nullptr, wrap("repeatS"), wrap("repeatT")};
        for (const QString& url : urls) {
            if (const std::optional<QByteArray> data = dataIn(url)) {
                const QString kind = url.left(32).section(';', 0, 0).section('/', 1, 1);
                texture.path = QString("texture-%1.%2").arg(materials_.size()).arg(kind);
                if (!data->isEmpty())
                    texture.image = std::make_shared<const TextureImage>(TextureImage{.embedded = *data});
                break;
            }
            if (job.finder.findFile(url)) {
                texture.path = url;
                break;
            }
        }
        return texture;
    }

    QHash<QString, QDomElement> defined_;
    QHash<QList<int>, int> numbers_;                      // By where in the file an appearance's nodes are.
    QHash<QList<int>, glm::dvec3> origins_;               // By where in the file the coordinates are.
    QHash<QList<int>, std::optional<Texture>> textures_;  // Likewise.
    QList<Shape> shapes_;
    QList<Material> materials_{defaultMaterial()};
};

}  // namespace

std::unique_ptr<Format> x3dFormat(ImportJob& job) { return std::make_unique<X3dFormat>(job); }

}  // namespace burnish
