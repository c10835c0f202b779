#include "teaching/code/listing.h"

#include "teaching/code/drawing_calls.h"

#include <algorithm>
#include <cmath>

#include <QFileInfo>

namespace burnish {
namespace {

// Returns a comment with the values that GL derives from the call's integers, noting if they differ from the scene's.
QString formatIntegerComment(const GlCall& call) {
    QStringList values;
    bool exact = true;
    for (int i = 0; i < call.componentCount; ++i) {
        const float value =
            call.isColor ? convertIntegerToColor(convertColorToInteger(call.value[i])) : std::round(call.value[i]);
        exact = exact && std::abs(value - call.value[i]) < 1e-6F;
        values << QString::number(std::round(value * 1000) / 1000 + 0.0);
    }
    if (!call.isColor) return exact ? QString() : QString(" // rounded");
    const QString mapped = " // = " + values.join(", ");
    return exact ? mapped : mapped + " (integers reach only from -1 to 1)";
}

// The back material, the current colour and each light start a new group of lines.
bool isGroupStart(const GlSource& source, const GlSource& previousSource) {
    if (source.kind == GlSource::Kind::None || previousSource.kind == GlSource::Kind::None) return false;
    return source.kind != previousSource.kind || source.face != previousSource.face ||
           source.light != previousSource.light;
}

Listing buildTextureAndAlphaSections(const Material& material) {
    Listing sections;
    if (material.texture && material.texture->isLoaded()) {
        const QString name = QFileInfo(material.texture->path).fileName().simplified();
        sections.append({QString("Its texture, once “%1” is bound with its mipmaps").arg(name),
                         buildTextureCalls(*material.texture)});
    }
    if (const QList<GlCall> calls = buildTransparencyCalls(material); !calls.isEmpty())
        sections.append({"Its transparency", calls});
    return sections;
}

bool containsCall(const Listing& listing, const GlCall& call) {
    return std::ranges::any_of(listing, [&](const CodeSection& section) { return section.calls.contains(call); });
}

}  // namespace

QString CodeLine::toText() const {
    QString result;
    for (const GlToken& token : tokens) result += token.text;
    return result + comment;
}

// The section titles become code comments, so they are not translated.
Listing buildListing(const Scene& scene, int material, GlForm form, QSize imageSize, std::optional<Face> unmergedFace) {
    Listing listing;
    if (material >= 0 && material < scene.model.materials.size()) {
        const Material& listedMaterial = scene.model.materials[material];
        listing.append({QString("The material “%1”").arg(listedMaterial.name.simplified()),
                        buildMaterialCalls(listedMaterial, form, unmergedFace)});
        if (scene.display.colorMode == ColorMode::Rgba) listing += buildTextureAndAlphaSections(listedMaterial);
    }
    if (!imageSize.isEmpty()) listing.append({"The camera", buildCameraCalls(scene.camera, imageSize)});
    listing.append({"The lights", buildLightingCalls(scene)});
    if (!imageSize.isEmpty())
        listing.append({"The model, centred and scaled to a radius of 1", buildModelTransformCalls(scene.model)});
    listing.append({"Between the vertices", buildShadingCalls(scene.display.shading)});
    return listing;
}

QList<CodeLine> formatListing(const Listing& listing, const Listing& previous) {
    QList<CodeLine> lines;
    for (const CodeSection& section : listing) {
        if (!lines.isEmpty()) lines.emplace_back();
        lines.append({.comment = "// " + section.title});
        GlSource previousSource;
        for (const GlCall& call : section.calls) {
            if (isGroupStart(call.source, previousSource)) lines.emplace_back();
            if (call.source.kind != GlSource::Kind::None) previousSource = call.source;
            const qsizetype first = lines.size();
            const bool changed = !containsCall(previous, call);
            for (const GlLine& tokens : tokenizeGlCall(call)) lines.append({tokens, {}, call.source, changed});
            if (call.form == GlForm::Integer) lines[first].comment = formatIntegerComment(call);
        }
    }
    return lines;
}

QList<CodeLine> formatChangedLines(const Scene& from, const Scene& to) {
    QList<CodeLine> lines = formatListing(buildListing(to, 0, GlForm::Float), buildListing(from, 0, GlForm::Float));
    lines.removeIf([](const CodeLine& line) { return !line.changed; });
    return lines;
}

GlCall* findCall(Listing& listing, const GlSource& source) {
    for (CodeSection& section : listing) {
        const auto found = std::ranges::find(section.calls, source, &GlCall::source);
        if (found != section.calls.end()) return &*found;
    }
    return nullptr;
}

}  // namespace burnish
