#include "ui/explorer/plots/plots_panel.h"

#include "ui/explorer/light_selector.h"
#include "ui/explorer/math_text.h"
#include "ui/explorer/plots/line_plot.h"
#include "ui/explorer/plots/lobe_plot.h"
#include "ui/explorer/probe/probe_tool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <glm/trigonometric.hpp>

namespace burnish {
namespace {

// In model radii.
constexpr float maxPlottedDistance = 6;
// Painting the plots can take longer than a viewport frame, so refreshes are throttled during a drag.
constexpr std::chrono::milliseconds plotsInterval(60);

QList<Face> getSelectedFaces(int segmentIndex) {
    if (segmentIndex == 2) return {Face::Front, Face::Back};
    return {segmentIndex == 0 ? Face::Front : Face::Back};
}

QWidget* makePlotSection(MainWindow& window, Plot* plot) {
    auto* section = new Section(plot->accessibleName());
    section->addHeaderWidget(makeSaveFigureButton(window, plot->accessibleName(),
                                                  [plot](const FigureCallback& save) { save(plot->toFigure()); }));
    section->addRow(plot);
    return section;
}

}  // namespace

PlotsPanel::PlotsPanel(MainWindow& window, const Viewport& viewport, const ProbeTool& probe)
    : document_(window.document()),
      probe_(probe),
      sides_(new SegmentedControl({tr("Front"), tr("Back"), tr("Both")})),
      lobes_(new LobePlot(tr("Lobes"))),
      highlight_(
          new LinePlot(tr("Highlight"), {.yLabel = "(N·H)^n", .xLabel = tr("angle between N and H"), .unit = "°"})),
      attenuation_(new LinePlot(tr("Attenuation"),
                                {"att", tr("distance from the light, in model radii"), maxPlottedDistance, 1})),
      spot_(new LinePlot(tr("Spot falloff"),
                         {.yLabel = "spot", .xLabel = tr("angle from the spot's direction"), .unit = "°"})) {
    sides_->setAccessibleName(tr("Sides to plot"));
    sides_->setFixedWidth(180);
    lobes_->setToolTip(tr("Drag the light. The scene's own lights stay where they are."));
    QWidget* toolRow = makeHBox({sides_, makeLightSelector(document_)});
    toolRow->layout()->setContentsMargins(10, 8, 10, 2);
    qobject_cast<QBoxLayout*>(toolRow->layout())->insertStretch(1);
    QList<QWidget*> sections;
    for (Plot* plot : QList<Plot*>{lobes_, highlight_, attenuation_, spot_})
        sections.append(makePlotSection(window, plot));
    setVBoxLayout(this, {toolRow, makeScrollableColumn(sections)}, rowSpacing);

    connect(sides_, &SegmentedControl::activated, this, &PlotsPanel::refresh);
    refreshTimer_.setSingleShot(true);
    connect(&refreshTimer_, &QTimer::timeout, this, &PlotsPanel::refresh);
    // Refreshes after the viewport has painted, which it does after each scene change and each probe result.
    connect(&viewport, &Viewport::painted, this, [this] {
        if (active_) refreshTimer_.start(throttleDeadline_.hasExpired() ? std::chrono::milliseconds(0) : plotsInterval);
    });
    connect(&document_, &Document::selectionChanged, this, [this] {
        if (sides_->currentIndex() != 2) sides_->setCurrentIndex(document_.selection().side == Face::Back);
        refresh();
    });

    connect(lobes_, &LobePlot::lightMoved, this, &PlotsPanel::plotLobes);
}

void PlotsPanel::setActive(bool active) {
    active_ = active;
    refresh();
}

// The curve colours depend on the theme.
void PlotsPanel::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange && event->type() != QEvent::StyleChange) return;
    plottedInputs_.reset();
    refresh();
}

void PlotsPanel::refresh() {
    if (!active_) return;
    const Scene scene = document_.buildDisplayedScene();
    const Material material = scene.model.materials.value(document_.selection().material());
    Inputs inputs{.light = scene.lighting.lights.at(findInspectedLight(scene, document_.selection().light)),
                  .mode = scene.display.colorMode};
    for (const Face face : getSelectedFaces(sides_->currentIndex())) {
        inputs.sides.append({face, applyColorMaterial(material, face, material.colorMaterial.color)});
    }
    const std::optional<Inputs> previous = std::exchange(plottedInputs_, inputs);
    if (previous != inputs) {
        plotMaterial();
        throttleDeadline_.setRemainingTime(plotsInterval);
    }
    if (!previous || previous->light != inputs.light) plotLight();
    const ProbedPoints points = computeProbedPoints();
    highlight_->setProbedPoint(points.highlight);
    attenuation_->setProbedPoint(points.attenuation);
    spot_->setProbedPoint(points.spot);
}

void PlotsPanel::plotLobes() {
    if (!plottedInputs_) return;
    QList<PlotCurve> curves;
    for (const auto& [face, side] : std::as_const(plottedInputs_->sides)) {
        const LightingSampler::Lobes lobes =
            meter_.sampleLobes(side, plottedInputs_->light, plottedInputs_->mode, lobes_->lightAngle());
        const bool overlaid = face == Face::Back && plottedInputs_->sides.size() > 1;
        curves.append({overlaid ? tr("Diffuse, back") : tr("Diffuse"), lobes.diffuse, getVectorColor('V'), overlaid});
        curves.append(
            {overlaid ? tr("Specular, back") : tr("Specular"), lobes.specular, getVectorColor('H'), overlaid});
    }
    lobes_->setCurves(curves);
}

void PlotsPanel::plotMaterial() {
    qreal maxIntensity = 0;
    QList<PlotCurve> curves;
    for (const auto& [face, side] : std::as_const(plottedInputs_->sides)) {
        // The lobes are longest at a light angle of 0. Scaling to those keeps the scale constant during a drag.
        const LightingSampler::Lobes longest = meter_.sampleLobes(side, plottedInputs_->light, plottedInputs_->mode, 0);
        maxIntensity =
            std::max({maxIntensity, longest.diffuse.boundingRect().bottom(), longest.specular.boundingRect().bottom()});
        const QString name =
            (face == Face::Back ? tr("Back, n = %1") : tr("Front, n = %1")).arg(side.shininess, 0, 'g', 4);
        curves.append({name, meter_.sampleHighlight(side), getVectorColor('H'),
                       face == Face::Back && plottedInputs_->sides.size() > 1});
    }
    lobes_->setMaxIntensity(maxIntensity);
    highlight_->setCurves(curves);
    plotLobes();
}

void PlotsPanel::plotLight() {
    const Light& light = plottedInputs_->light;
    attenuation_->setCurves(
        {{.points = meter_.sampleAttenuation(light, maxPlottedDistance), .color = getVectorColor('L')}});
    attenuation_->setMessage(light.isDirectional() ? tr("A directional light does not fade. Make it a point or a spot.")
                                                   : QString());
    spot_->setCurves({{.points = meter_.sampleSpotFactor(light), .color = getVectorColor('L')}});
    spot_->setMessage(light.isSpotlight() ? QString() : tr("This light has no cone. Make it a spot."));
}

PlotsPanel::ProbedPoints PlotsPanel::computeProbedPoints() const {
    const std::optional<Explanation>& probed = probe_.explanation();
    if (!probed || !probed->report.hit || !probed->isLit()) return {};
    const int light = findInspectedLight(probed->scene, document_.selection().light);
    const BurnishLighting& lighting = probed->getLighting(probed->chooseVertex(probe_.selectedVertex()));
    const BurnishLightTerms& terms = lighting.lights[light];
    if (!terms.enabled) return {};

    ProbedPoints points;
    const Hit& hit = *probed->report.hit;
    const bool plotted =
        hit.material == document_.selection().material() && getSelectedFaces(sides_->currentIndex()).contains(hit.side);
    if (plotted && terms.normalDotLight > 0) {
        points.highlight =
            QPointF(glm::degrees(std::acos(std::clamp(terms.normalDotHalfway, 0.0F, 1.0F))), terms.highlight);
    }
    const LightVector lightVector = probed->computeLightVector(lighting, light);
    if (!plottedInputs_->light.isDirectional()) points.attenuation = QPointF(lightVector.distance, terms.attenuation);
    if (plottedInputs_->light.isSpotlight()) points.spot = QPointF(lightVector.spotAngle, terms.spot);
    return points;
}

}  // namespace burnish
