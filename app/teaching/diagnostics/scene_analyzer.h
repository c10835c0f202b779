#pragma once

#include "teaching/diagnostics/enclosure.h"
#include "teaching/diagnostics/finding.h"

#include <QSize>

namespace burnish {

class Renderer;

// Runs the diagnostic checks on the visible part of a scene. Only one thread may use it at a time.
class SceneAnalyzer {
public:
    // Omits faults that are consequences of another reported fault.
    QList<Finding> analyzeScene(const Scene& scene, QSize imageSize, Renderer& renderer);

private:
    EnclosureCache enclosures_;
};

}  // namespace burnish
