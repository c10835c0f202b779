#include "ui/explorer/terms/term_tool.h"

#include "preview/render_queue.h"
#include "ui/explorer/light_selector.h"
#include "ui/explorer/terms/term_legend.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QToolButton>

namespace burnish {

TermTool::TermTool(Viewport& viewport) : ViewportTool(viewport), title_(new QLabel), legend_(new TermLegend) {
    title_->setProperty("role", "title");
    title_->setIndent(4);
    QToolButton* close = makeIconButton("close", tr("Show the whole image"));
    card_ = viewport.addCard({title_, legend_, close});
    connect(close, &QToolButton::clicked, this, [this] { setView({}); });
    connect(&document(), &Document::replaced, this, [this] { setView({}); });
    connect(&document(), &Document::changed, this, [this](const SceneDelta& delta) {
        if (delta.affects(SceneAspect::Lighting | SceneAspect::Display)) syncWithDocument();
    });
    connect(&document(), &Document::selectionChanged, this, &TermTool::syncWithDocument);
    connect(&document(), &Document::soloLightChanged, this, &TermTool::syncWithDocument);
    connect(&viewport.progressiveRenderer(), &ProgressiveRenderer::updated, this, &TermTool::markClampedPixels);
}

void TermTool::setView(const TermView& view) {
    if (std::exchange(view_, view) == view) return;
    title_->setText(view.formatTitle());
    legend_->setView(view);
    card_->setVisible(view != TermView());
    clampMarksSlot_.cancel();
    lastMaskRequest_.reset();
    clampMask_ = {};
    viewport().setSceneOverride([view](Scene& scene) { scene = makeTermScene(scene, view); });
    markClampedPixels();
    emit viewChanged();
}

void TermTool::syncWithDocument() {
    const Scene scene = document().buildDisplayedScene();
    TermView view = view_;
    if (view.isDotProduct()) view.light = findInspectedLight(scene, document().selection().light);
    setView(view.isAvailable(scene) ? view : TermView());
}

void TermTool::markClampedPixels() {
    if (view_.kind != TermView::Kind::Clamped) return;
    const RenderRequest request{document().buildDisplayedScene(), viewport().imageSize(),
                                viewport().devicePixelRatioF()};
    if (std::exchange(lastMaskRequest_, request) == request) return;
    const auto renderMask = [request](Renderer& renderer) {
        QImage mask = drawClampOverlay(request.scene, request.size, renderer);
        mask.setDevicePixelRatio(request.pixelRatio);
        return mask;
    };
    clampMarksSlot_.submit(viewport().renderQueue().createJob(renderMask), [this](const TaskResult<QImage>& mask) {
        clampMask_ = mask.value_or(QImage());
        viewport().update();
    });
}

void TermTool::paint(QPainter& painter) {
    if (!clampMask_.isNull()) viewport().drawImage(painter, clampMask_);
}

}  // namespace burnish
