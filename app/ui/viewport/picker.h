#pragma once

#include "preview/renderer.h"
#include "tasks/coalescing_job_slot.h"

#include <QObject>
#include <QPointF>

namespace burnish {

class Viewport;

// Picks the surface under the cursor asynchronously. A new request replaces a pending one.
class Picker : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void(const std::optional<Hit>&)>;

    explicit Picker(Viewport& viewport);

    // `callback` is not invoked if the model's parts change before the result arrives.
    void pick(QPointF position, const Callback& callback);

private:
    Viewport& viewport_;
    CoalescingJobSlot<std::optional<Hit>> pickSlot_;
};

}  // namespace burnish
