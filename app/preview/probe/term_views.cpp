#include "preview/probe/term_views.h"

#include "models/palette/fit.h"
#include "preview/renderer.h"

#include <QPainter>

#include <algorithm>

namespace burnish {
namespace {

constexpr int falseColorBandCount = 20;
constexpr QRgb unclampedOverlayColor = qRgba(0, 0, 0, 165);
constexpr int termSupersampleFactor = 3;

struct TermWeights {
    float emission = 0;
    float sceneAmbient = 0;
    float ambient = 0;
    float diffuse = 0;
    float specular = 0;
};

void scaleColor(Color& color, float factor) { color *= Color(factor, factor, factor, 1); }

// An emission that colour-material mode tracks is not scaled.
Scene applyTermWeights(Scene scene, const TermWeights& weights) {
    for (Material& material : scene.model.materials) {
        scaleColor(material.front.emission, weights.emission);
        scaleColor(material.back.emission, weights.emission);
    }
    scaleColor(scene.lighting.model.ambient, weights.sceneAmbient);
    for (Light& light : scene.lighting.lights) {
        scaleColor(light.ambient, weights.ambient);
        scaleColor(light.diffuse, weights.diffuse);
        scaleColor(light.specular, weights.specular);
    }
    return scene;
}

// Removes the colours that do not depend on lights: tracked emission, and points and lines without normals.
void removeUnlitColors(Model& model, float blackIndex) {
    for (Material& material : model.materials) {
        if (material.colorMaterial.mode == ColorMaterialMode::Emission) material.colorMaterial.enabled = false;
    }
    const auto isUnlit = [](const Part& part) { return part.mesh->normals.empty(); };
    if (std::ranges::none_of(std::as_const(model.parts), isUnlit)) return;
    for (Part& part : model.parts) {
        if (isUnlit(part)) part.material = int(model.materials.size());
    }
    model.materials.append(
        {.front = {.colorIndexes = glm::vec3(blackIndex)}, .colorMaterial = {.enabled = true, .color = {0, 0, 0, 1}}});
}

// Colour-index lighting is linear in N·L, and in N·H at a shininess of 1, so a palette can map either to colours.
void setUpDotProductScene(Scene& scene, const TermView& view) {
    constexpr int first = backgroundEntryCount;
    constexpr int last = paletteSize - 1;
    const bool halfway = view.kind == TermView::Kind::NormalDotHalfway;
    const Side side{.shininess = 1, .colorIndexes = {first, last, last}};
    scene.model.materials.fill({.front = side, .back = side});
    removeUnlitColors(scene.model, first);

    Light& light = scene.lighting.lights.at(view.light.value_or(0));
    light = {.enabled = true,
             .anchor = light.anchor,
             .diffuse = Color(halfway ? 0 : 1),
             .specular = Color(halfway ? 1 : 0),
             .position = light.position};

    Ramp ramp{.stops = {{0, scene.display.background.bottom}, {first - 1, scene.display.background.top}}};
    for (int index = first; index <= last; ++index) {
        ramp.stops.append({index, toFalseColor(float(index - first) / (last - first))});
    }
    scene.palette = {.ramps = {ramp}, .dither = false, .automatic = false};
    scene.display.colorMode = ColorMode::Index;
}

}  // namespace

QString TermView::getKindName() const {
    const QStringList names{tr("Emission"), tr("Ambient"), tr("Diffuse"), tr("Specular"),
                            tr("Result"),   tr("N·L"),     tr("N·H"),     tr("Clamped")};
    return names[int(kind)];
}

QString TermView::formatTitle() const {
    if (kind == Kind::Clamped) return tr("Clamped pixels");
    if (kind == Kind::Result) return light ? tr("Light %1 alone").arg(*light) : getKindName();
    return light ? tr("%1 of light %2").arg(getKindName()).arg(*light) : tr("%1 alone").arg(getKindName());
}

bool TermView::isAvailable(const Scene& scene) const {
    if (light && (kind == Kind::Emission || !scene.lighting.lights.at(*light).enabled)) return false;
    if (scene.display.colorMode == ColorMode::Rgba) return true;
    return kind != Kind::Emission && kind != Kind::Clamped && (!light || kind != Kind::Ambient);
}

Scene makeTermScene(Scene scene, const TermView& view) {
    using enum TermView::Kind;
    if (view == TermView()) return scene;
    scene.display.faceOrientation = false;
    if (view.kind == Clamped) return scene;
    for (int light = 0; view.light && light < std::ssize(scene.lighting.lights); ++light) {
        if (light != view.light) scene.lighting.lights.at(light).enabled = false;
    }
    if (view.isDotProduct()) {
        setUpDotProductScene(scene, view);
        return scene;
    }
    if (view.kind != Emission) removeUnlitColors(scene.model, 0);
    const auto getWeight = [&](TermView::Kind term) { return view.kind == term || view.kind == Result ? 1.0F : 0.0F; };
    const float globalWeight = view.light ? 0 : 1;
    return applyTermWeights(scene, {globalWeight * getWeight(Emission), globalWeight * getWeight(Ambient),
                                    getWeight(Ambient), getWeight(Diffuse), getWeight(Specular)});
}

glm::vec3 toFalseColor(float value) {
    if (value <= 0) return {0.04F, 0.04F, 0.06F};
    // Six samples of the viridis colour map, by Stéfan van der Walt and Nathaniel Smith (CC0). It is colour-blind safe.
    static constexpr std::array<glm::vec3, 6> viridis{
        {{68, 1, 84}, {65, 68, 135}, {42, 120, 142}, {34, 168, 132}, {122, 209, 81}, {253, 231, 37}}};
    const int band = std::min(int(value * falseColorBandCount), falseColorBandCount - 1);
    const float position = float(band) / (falseColorBandCount - 1) * (viridis.size() - 1);
    const std::size_t lowerIndex = std::min(std::size_t(position), viridis.size() - 2);
    return glm::mix(viridis.at(lowerIndex), viridis.at(lowerIndex + 1), position - float(lowerIndex)) / 255.0F;
}

// Before clamping, a pixel is linear in the light intensity. Renders at scales 0 and 0.5 are extrapolated to 1, and a
// channel is clamped where the render at scale 1 is lower than that.
QImage drawClampOverlay(const Scene& scene, QSize size, Renderer& renderer) {
    constexpr int roundingTolerance = 3;
    const auto renderScaled = [&](float scale) {
        Scene scaledScene = applyTermWeights(scene, {scale, scale, scale, scale, scale});
        scaledScene.display.faceOrientation = false;
        return renderer.drawTile(scaledScene, {.imageSize = size, .tile = QRect({}, size), .overlays = false});
    };
    const std::array images{renderScaled(0), renderScaled(0.5F), renderScaled(1)};
    QImage overlay(size, QImage::Format_ARGB32_Premultiplied);
    if (overlay.isNull()) throw std::bad_alloc();
    for (int y = 0; y < size.height(); ++y) {
        const auto getRow = [&](int imageIndex) {
            return reinterpret_cast<const QRgb*>(images.at(imageIndex).constScanLine(y));
        };
        const QRgb* zeroRow = getRow(0);
        const QRgb* halfRow = getRow(1);
        const QRgb* fullRow = getRow(2);
        auto* overlayRow = reinterpret_cast<QRgb*>(overlay.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            const auto detectClamping = [&](int (*channel)(QRgb)) {
                return 2 * channel(halfRow[x]) - channel(zeroRow[x]) - channel(fullRow[x]) > roundingTolerance ? 255
                                                                                                               : 0;
            };
            const QRgb color = qRgb(detectClamping(qRed), detectClamping(qGreen), detectClamping(qBlue));
            overlayRow[x] = color == qRgb(0, 0, 0) ? unclampedOverlayColor : color;
        }
    }
    return overlay;
}

QImage drawTermView(Scene scene, const TermView& view, QSize size, Renderer& renderer) {
    scene.display.faceOrientation = false;
    const QSize supersampledSize = size * termSupersampleFactor;
    const RenderRegion region{supersampledSize, QRect({}, supersampledSize), termSupersampleFactor, false};
    QImage image = renderer.drawTile(makeTermScene(scene, view), region).convertedTo(QImage::Format_RGB32);
    if (view.kind == TermView::Kind::Clamped)
        QPainter(&image).drawImage(0, 0, drawClampOverlay(scene, supersampledSize, renderer));
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace burnish
