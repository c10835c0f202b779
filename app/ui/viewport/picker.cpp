#include "ui/viewport/picker.h"

#include "preview/render_queue.h"
#include "ui/viewport/viewport.h"

#include <QtMath>

namespace burnish {

Picker::Picker(Viewport& viewport) : QObject(&viewport), viewport_(viewport) {}

void Picker::pick(QPointF position, const Callback& callback) {
    position *= viewport_.devicePixelRatioF();
    const QPoint pixel(qFloor(position.x()), qFloor(position.y()));
    const Scene& scene = viewport_.document().getOutputScene();
    const auto runProbe = [scene, pixel, size = viewport_.imageSize()](Renderer& renderer) {
        return QRect({}, size).contains(pixel) ? renderer.probePixel(scene, size, pixel).hit : std::nullopt;
    };
    const auto onResult = [this, parts = scene.model.parts, callback](const TaskResult<std::optional<Hit>>& hit) {
        if (parts == viewport_.document().getOutputScene().model.parts) callback(hit.value_or(std::nullopt));
    };
    pickSlot_.submit(viewport_.renderQueue().createJob(runProbe), onResult);
}

}  // namespace burnish
