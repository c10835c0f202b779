#include "ui/document_observers.h"

#include "document/document.h"

#include <QTimer>

namespace burnish {

void observeDocument(Document& document, SceneAspects aspects, QObject* owner, const std::function<void()>& refresh) {
    QObject::connect(&document, &Document::changed, owner, [aspects, refresh](const SceneDelta& delta) {
        if (delta.affects(aspects)) refresh();
    });
    QObject::connect(&document, &Document::selectionChanged, owner, refresh);
    refresh();
}

void observeDocumentThrottled(Document& document, SceneAspects aspects, QObject* owner,
                              const std::function<void()>& refresh) {
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->setInterval(150);
    QObject::connect(timer, &QTimer::timeout, owner, refresh);
    QObject::connect(&document, &Document::changed, timer, [aspects, timer](const SceneDelta& delta) {
        if (delta.affects(aspects) && !timer->isActive()) timer->start();
    });
    QObject::connect(&document, &Document::selectionChanged, owner, refresh);
    refresh();
}

}  // namespace burnish
