#include "ui/explorer/terms/terms_panel.h"

#include "preview/render_queue.h"
#include "ui/explorer/light_selector.h"
#include "ui/explorer/terms/term_row.h"
#include "ui/explorer/terms/term_tool.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QLabel>

#include <ranges>

namespace burnish {
namespace {

// Throttles thumbnail updates during a drag, to leave CPU time for the viewport.
constexpr std::chrono::milliseconds termsInterval(120);

auto makeTermRenderJob(const Scene& scene, const QList<TermView>& views, int side) {
    return [=](Renderer& renderer) {
        QList<QImage> images;
        for (const TermView& view : views) images.append(drawTermView(scene, view, {side, side}, renderer));
        return images;
    };
}

}  // namespace

TermsPanel::TermsPanel(MainWindow& window, Viewport& viewport, TermTool& tool)
    : document_(window.document()), queue_(viewport.renderQueue()), tool_(tool), note_(makeNote()) {
    using enum TermView::Kind;
    auto* termsSection = new Section(tr("The image, term by term"));
    termsSection->addHeaderWidget(
        makeSaveFigureButton(window, tr("Terms"), [this](const FigureCallback& save) { requestFigure(save); }));
    termsSection->addRow(makeRow(makeTermViews({}), true));
    termsSection->addRow(note_);

    auto* falseColors = new Section(tr("False colour"));
    falseColors->addHeaderWidget(makeLightSelector(document_));
    QWidget* row = makeRow({{NormalDotLight, 0}, {NormalDotHalfway, 0}, {Clamped}}, false);
    QLabel* description =
        makeNote(tr("N·L sets the diffuse term, and N·H the highlight. Clamped pixels have lost light above 1."));
    description->setContentsMargins(14, 0, 0, 18);
    qobject_cast<QBoxLayout*>(row->layout())->insertWidget(3, description, 1);
    falseColors->addRow(row);

    auto* lights = new Section(tr("Light by light"));
    for (int light = 0; light < std::ssize(document_.scene().lighting.lights); ++light)
        lightRows_.append(makeRow(makeTermViews(light), true));
    lights->addRow(makeVBox(lightRows_, rowSpacing));

    setVBoxLayout(this, {makeScrollableColumn({termsSection, falseColors, lights})});

    throttleTimer_.setSingleShot(true);
    throttleTimer_.setInterval(termsInterval);
    connect(&throttleTimer_, &QTimer::timeout, this, &TermsPanel::renderThumbnails);
    const auto scheduleRender = [this] {
        if (active_ && !throttleTimer_.isActive()) throttleTimer_.start();
    };
    connect(&document_, &Document::displayedSceneChanged, this, scheduleRender);
    connect(&document_, &Document::selectionChanged, this, scheduleRender);
    connect(&tool, &TermTool::viewChanged, this, &TermsPanel::updateButtons);
    updateButtons();
}

void TermsPanel::setActive(bool active) {
    if (!std::exchange(active_, active) && active) renderThumbnails();
}

QWidget* TermsPanel::makeRow(const QList<TermView>& views, bool isAdditive) {
    QWidget* row = makeHBox({});
    auto* layout = qobject_cast<QBoxLayout*>(row->layout());
    layout->setSpacing(0);
    for (const TermView& view : views) {
        const bool first = view.kind == (view.light ? TermView::Kind::Ambient : TermView::Kind::Emission);
        const QString sign = view.kind == TermView::Kind::Result ? "=" : "+";
        TermButton* button = buttons_.emplace_back(new TermButton(view, isAdditive && !first ? sign : QString()));
        // A hidden term keeps its space, so that the columns stay aligned.
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        layout->addWidget(button);
        connect(button, &TermButton::clicked, this,
                [this, button] { tool_.setView(button->isChecked() ? TermView() : button->view()); });
    }
    layout->addStretch();
    return row;
}

void TermsPanel::updateButtons() {
    const Scene scene = document_.buildDisplayedScene();
    const bool isAdditive = scene.display.colorMode == ColorMode::Rgba;
    note_->setText(isAdditive
                       ? tr("Click an image to see it alone in the viewport.")
                       : tr("Indexes do not add up as colours do. Each image shows the ramp with one kind of light."));
    for (int light = 0; light < lightRows_.size(); ++light)
        lightRows_[light]->setVisible(scene.lighting.lights.at(light).enabled);
    for (TermButton* button : std::as_const(buttons_)) {
        if (button->view().isDotProduct())
            button->setView({button->view().kind, findInspectedLight(scene, document_.selection().light)});
        button->setVisible(button->view().isAvailable(scene));
        button->setChecked(button->view() == tool_.view());
        button->setSignVisible(isAdditive);
    }
}

void TermsPanel::renderThumbnails() {
    updateButtons();
    QList<TermButton*> visibleButtons;
    QList<TermView> views;
    for (TermButton* button : std::as_const(buttons_)) {
        if (button->isHidden()) continue;
        visibleButtons.append(button);
        views.append(button->view());
    }
    const auto draw =
        makeTermRenderJob(document_.buildDisplayedScene(), views, qRound(TermButton::side * devicePixelRatioF()));
    redrawSlot_.submit(queue_.createJob(draw), [visibleButtons](const TaskResult<QList<QImage>>& images) {
        if (!images) return;
        for (const auto& [button, image] : std::views::zip(visibleButtons, *images)) button->setImage(image);
    });
}

void TermsPanel::requestFigure(const FigureCallback& callback) {
    const Scene scene = document_.buildDisplayedScene();
    QList<TermView> views = makeTermViews({});
    views.removeIf([&](const TermView& view) { return !view.isAvailable(scene); });
    const auto draw = makeTermRenderJob(scene, views, termFigureSide * figureScale);
    figureTask_.start(queue_.createJob(draw), [=](const TaskResult<QList<QImage>>& images) {
        if (images) callback(makeTermRowFigure(views, *images, scene.display.colorMode == ColorMode::Rgba));
    });
}

}  // namespace burnish
