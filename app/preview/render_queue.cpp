#include "preview/render_queue.h"

#include <QDebug>

namespace burnish {

RenderQueue::RenderQueue(Reuse reuse, QObject* parent) : QObject(parent), renderer_(reuse) {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

RenderQueue::~RenderQueue() { thread_.clear(); }

void RenderQueue::logOutOfMemory() { qWarning().noquote() << tr("There is not enough memory to draw the image."); }

}  // namespace burnish
