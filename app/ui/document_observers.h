// Helpers that keep a widget synchronised with the document and its selection.
#pragma once

#include "document/scene_delta.h"

#include <functional>

class QObject;

namespace burnish {

class Document;

// Calls `refresh` now, after each change that affects one of `aspects`, and after each change of the selection.
void observeDocument(Document& document, SceneAspects aspects, QObject* owner, const std::function<void()>& refresh);

// Like observeDocument(), for an expensive `refresh` such as a thumbnail's. Scene changes are throttled to one call per
// 150 ms, to leave CPU time for the viewport during a drag.
void observeDocumentThrottled(Document& document, SceneAspects aspects, QObject* owner,
                              const std::function<void()>& refresh);

}  // namespace burnish
