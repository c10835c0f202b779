#include "models/files/scene_fields.h"

namespace burnish {
namespace {

template <class Owner, std::size_t count>
void describeParameters(JsonFields& fields, Owner& owner, const std::array<Parameter<Owner>, count>& table) {
    for (const Parameter<Owner>& parameter : table) {
        glm::vec4 value = parameter.getValue(owner);
        if (parameter.kind == ParameterKind::Color) {
            fields.mapColor(parameter.key, value);
        } else {
            fields.mapNumbers(parameter.key, {&value.x, static_cast<std::size_t>(parameter.size())},
                              parameter.validRange);
        }
        parameter.setValue(owner, value);
    }
}

void describeColorMaterial(JsonFields& fields, ColorMaterial& tracking) {
    using enum ColorMaterialMode;
    fields.mapField("enabled", tracking.enabled);
    fields.mapEnum("face", tracking.face, {{Face::Front, "front"}, {Face::Back, "back"}, {Face::FrontAndBack, "both"}});
    fields.mapEnum("mode", tracking.mode,
                   {{Ambient, "ambient"},
                    {Diffuse, "diffuse"},
                    {Specular, "specular"},
                    {Emission, "emission"},
                    {AmbientAndDiffuse, "ambientAndDiffuse"}});
    fields.mapEnum("source", tracking.source,
                   {{ColorSource::CurrentColor, "currentColor"}, {ColorSource::VertexColors, "vertexColors"}});
    fields.mapColor("color", tracking.color);
}

void describeTexture(JsonFields& fields, Texture& texture) {
    QString data = texture.image ? texture.image->embedded.toBase64() : QString();
    fields.mapField("data", data);
    if (fields.isReading() && !data.isEmpty()) {
        const QByteArray embedded = QByteArray::fromBase64(data.toLatin1());
        if (embedded.isEmpty()) fields.throwInvalidValue("data", JsonFields::tr("an image in Base64"));
        texture.image = std::make_shared<TextureImage>(TextureImage{.embedded = embedded});
    }
    if (data.isEmpty() && !fields.isReading()) {
        fields.mapPath("path", texture.path);
    } else {
        fields.mapField("path", texture.path);
    }
    for (const auto& [key, wrap] : {std::pair{"wrapU", &texture.wrapU}, {"wrapV", &texture.wrapV}}) {
        fields.mapEnum(key, *wrap, {{Wrap::Repeat, "repeat"}, {Wrap::Clamp, "clamp"}, {Wrap::Mirror, "mirror"}});
    }
    fields.mapNumbers("transform", {&texture.transform[0].x, 9});
}

void describeLight(JsonFields& fields, Light& light) {
    fields.mapField("enabled", light.enabled);
    fields.mapEnum("fixedTo", light.anchor, {{LightAnchor::Camera, "camera"}, {LightAnchor::World, "world"}});
    describeParameters(fields, light, lightParameters);
    if (light.isSpotlight() && light.spotCutoff > 90)
        fields.throwInvalidValue("spotCutoff", JsonFields::tr("from 0 to 90, or 180"));
}

// Only a document with a manual palette has these keys.
void describeIndexFit(JsonFields& fields, IndexFit& fit) {
    if (fields.isReading() && fields.object().contains("fittedIndexes")) fit.indexes.emplace(0);
    if (fit.indexes) fields.mapField("fittedIndexes", *fit.indexes);
    if (fields.isReading() || fit.suppressesHighlight) fields.mapField("suppressesHighlight", fit.suppressesHighlight);
}

void describeRamp(JsonFields& fields, Ramp& ramp) {
    fields.mapField("name", ramp.name);
    if (fields.isReading() || ramp.isFitted) fields.mapField("fitted", ramp.isFitted);
    fields.mapList("stops", ramp.stops, [](JsonFields& inner, RampStop& stop) {
        inner.mapField("index", stop.index, {0, paletteSize - 1});
        inner.mapField("color", stop.color);
    });
    if (!std::ranges::is_sorted(ramp.stops, {}, &RampStop::index))
        fields.throwInvalidValue("stops", JsonFields::tr("in ascending order"));
}

}  // namespace

void describeFields(JsonFields& fields, Side& side) {
    describeParameters(fields, side, sideParameters);
    describeIndexFit(fields, side.indexFit);
}

void describeFields(JsonFields& fields, Material& material) {
    QString name = material.name;
    fields.mapField("name", name);
    if (!name.isEmpty()) material.name = name;
    fields.mapField("linked", material.linked);
    describeGroup(fields, "front", material.front);
    // The "back" key is optional for a linked material.
    if (material.linked) material.back = material.front;
    describeGroup(fields, "back", material.back);
    material.linked = material.linked && material.front == material.back;

    fields.mapGroup("colorMaterial", [&](JsonFields& inner) { describeColorMaterial(inner, material.colorMaterial); });
    fields.mapOptional("texture", material.texture, describeTexture);
    fields.mapEnum("alphaMode", material.alphaMode,
                   {{AlphaMode::Opaque, "opaque"}, {AlphaMode::Mask, "mask"}, {AlphaMode::Blend, "blend"}});
    fields.mapField("alphaCutoff", material.alphaCutoff);
}

void describeFields(JsonFields& fields, Lighting& lighting) {
    QList<Light> lights(lighting.lights.begin(), lighting.lights.end());
    while (!lights.isEmpty() && lights.last() == Light{}) lights.removeLast();
    fields.mapList("lights", lights, describeLight);
    if (lights.size() > std::ssize(lighting.lights))
        fields.throwInvalidValue("lights", JsonFields::tr("at most eight lights"));
    lights.resize(std::ssize(lighting.lights));
    std::ranges::copy(lights, lighting.lights.begin());

    fields.mapColor("ambient", lighting.model.ambient);
    fields.mapField("localViewer", lighting.model.localViewer);
    fields.mapField("twoSided", lighting.model.twoSided);
    fields.mapField("separateSpecular", lighting.model.separateSpecular);
}

void describeFields(JsonFields& fields, Camera& camera) {
    fields.mapField("target", camera.target);
    fields.mapField("yaw", camera.yaw);
    fields.mapField("pitch", camera.pitch);
    fields.mapField("distance", camera.distance, {.min = std::numeric_limits<float>::min()});
    fields.mapField("fieldOfView", camera.fieldOfView, {1, 179});
    fields.mapEnum("projection", camera.projection,
                   {{Projection::Perspective, "perspective"}, {Projection::Orthographic, "orthographic"}});
}

void describeFields(JsonFields& fields, Palette& palette) {
    fields.mapList("ramps", palette.ramps, describeRamp);
    fields.mapField("dither", palette.dither);
    fields.mapField("automatic", palette.automatic);
}

void describeFields(JsonFields& fields, Display& display) {
    fields.mapEnum("colorMode", display.colorMode, {{ColorMode::Rgba, "rgba"}, {ColorMode::Index, "index"}});
    fields.mapEnum("shading", display.shading,
                   {{Shading::Flat, "flat"}, {Shading::Smooth, "smooth"}, {Shading::PerPixel, "perPixel"}});
    fields.mapField("wireframe", display.wireframe);
    fields.mapField("normals", display.normals);
    fields.mapField("faceOrientation", display.faceOrientation);
    fields.mapGroup("cutaway", [&](JsonFields& inner) {
        inner.mapField("enabled", display.cutaway.enabled);
        inner.mapField("normal", display.cutaway.normal);
        inner.mapField("offset", display.cutaway.offset);
    });
    fields.mapGroup("background", [&](JsonFields& inner) {
        inner.mapField("top", display.background.top);
        inner.mapField("bottom", display.background.bottom);
    });
}

void describeFields(JsonFields& fields, ModelSource& source) {
    fields.mapPath("path", source.path);
    fields.mapField("shape", source.shape);
    fields.mapField("creaseAngle", source.creaseAngle, {0, 180});
    fields.mapEnum("upAxis", source.upAxis, {{UpAxis::Y, "y"}, {UpAxis::Z, "z"}});
    fields.mapPaths("searchFolders", source.searchDirectories);
}

}  // namespace burnish
