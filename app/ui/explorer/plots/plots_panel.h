#pragma once

#include "preview/probe/lighting_sampler.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>

namespace burnish {

class Document;
class LinePlot;
class LobePlot;
class MainWindow;
class ProbeTool;
class SegmentedControl;
class Viewport;

// Plots of the current material under the selected light.
class PlotsPanel : public QWidget {
    Q_OBJECT

public:
    PlotsPanel(MainWindow& window, const Viewport& viewport, const ProbeTool& probe);

    void setActive(bool active);
    // Returns true if no refresh of the plots is pending.
    bool isUpToDate() const { return !refreshTimer_.isActive(); }

private:
    // All inputs of the curves, except the light angle of the lobe plot.
    struct Inputs {
        QList<std::pair<Face, Side>> sides;
        Light light;
        ColorMode mode = ColorMode::Rgba;

        bool operator==(const Inputs&) const = default;
    };

    // The coordinates of the probed point on each plot, where applicable.
    struct ProbedPoints {
        std::optional<QPointF> highlight;
        std::optional<QPointF> attenuation;
        std::optional<QPointF> spot;
    };

    void changeEvent(QEvent* event) override;
    void refresh();
    void plotLobes();
    void plotMaterial();
    void plotLight();
    ProbedPoints computeProbedPoints() const;

    Document& document_;
    const ProbeTool& probe_;
    SegmentedControl* sides_;
    LobePlot* lobes_;
    LinePlot* highlight_;
    LinePlot* attenuation_;
    LinePlot* spot_;
    LightingSampler meter_;
    std::optional<Inputs> plottedInputs_;
    QTimer refreshTimer_;
    QDeadlineTimer throttleDeadline_;
    bool active_ = false;
};

}  // namespace burnish
