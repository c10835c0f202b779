#include "preview/thumbnails.h"

#include "preview/image_job.h"
#include "preview/render_queue.h"

namespace burnish {
namespace {

constexpr qsizetype maxCachedPixelCount = 16'000'000;
// The oldest requests are dropped. A row repeats its request when it is scrolled back into view.
constexpr qsizetype maxPendingThumbnailCount = 256;

}  // namespace

Thumbnails::Thumbnails(QObject* parent)
    : QObject(parent), entries_(maxCachedPixelCount), queue_(new RenderQueue(Reuse::ManyImages, this)) {}

QImage Thumbnails::requestImage(const QString& key, const Scene& scene, QSize size) {
    if (size.isEmpty()) return {};
    const Entry* cached = entries_.object(key);
    const bool isSameRequest = cached && cached->size == size && cached->scene == scene;
    QImage latest = cached ? cached->image : QImage();
    if (isSameRequest && (cached->isCurrent || key == activeKey_)) return latest;

    if (!entries_.insert(key, new Entry{scene, size, latest}, qsizetype(size.width()) * size.height())) return {};
    pendingKeys_.removeOne(key);
    pendingKeys_.append(key);
    if (pendingKeys_.size() > maxPendingThumbnailCount) pendingKeys_.removeFirst();
    if (!activeKey_) renderNextPending();
    return latest;
}

void Thumbnails::renderNextPending() {
    activeKey_.reset();
    pendingKeys_.removeIf([this](const QString& key) { return !entries_.contains(key); });
    if (pendingKeys_.isEmpty()) return;
    activeKey_ = pendingKeys_.takeLast();
    const Entry request = *entries_.object(*activeKey_);
    const auto renderJob = [request](Renderer& renderer) {
        return renderImage(request.scene, {.size = request.size, .transparentBackground = true}, renderer)
            .convertedTo(QImage::Format_ARGB32_Premultiplied);
    };
    drawTask_.start(queue_->createJob(renderJob), [this, request, key = *activeKey_](const TaskResult<QImage>& image) {
        if (Entry* entry = entries_.object(key)) {
            entry->image = image.value_or(QImage());
            entry->isCurrent = entry->size == request.size && entry->scene == request.scene;
        }
        renderNextPending();
        Q_EMIT ready(key);
    });
}

}  // namespace burnish
