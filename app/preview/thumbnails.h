#pragma once

#include "models/scene/scene.h"
#include "tasks/task.h"

#include <QCache>
#include <QImage>
#include <QObject>

namespace burnish {

class RenderQueue;

// Renders and caches small antialiased images with transparent backgrounds, off the UI thread and in LIFO order.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    explicit Thumbnails(QObject* parent = nullptr);

    // Returns the cached image for `key`, which identifies an item such as a list row, without blocking. If the image
    // is null or stale, ready() is emitted later. `size` is in device pixels. Fast enough to call from a paint event.
    QImage requestImage(const QString& key, const Scene& scene, QSize size);

Q_SIGNALS:
    void ready(const QString& key);

private:
    struct Entry {
        Scene scene;
        QSize size;
        QImage image;
        bool isCurrent = false;
    };

    void renderNextPending();

    QCache<QString, Entry> entries_;
    QStringList pendingKeys_;
    std::optional<QString> activeKey_;
    RenderQueue* queue_;
    Task<QImage> drawTask_;
};

}  // namespace burnish
