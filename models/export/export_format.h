#pragma once

#include "models/export/gl_calls.h"

namespace burnish {

class ExportPlan;
class Output;

struct ExportOptions {
    bool inwardCopies = true;  // If the format has no back material, write a reversed copy of the faces.
    bool lights = false;       // `lights` and `form` apply only to the export of GL calls.
    GlForm form = GlForm::Float;

    bool operator==(const ExportOptions&) const = default;
};

// A format's capabilities and its writer. The export's losses are derived from this description.
struct ExportFormat {
    Q_DECLARE_TR_FUNCTIONS(ExportFormat)

public:
    // When geometry is written. If it is required, materials without a model are assigned to swatches.
    enum class Geometry { Never, UnlessOneMaterial, Always, ByReference };
    // The material state that the format can store. Each level includes the preceding ones.
    enum class SupportLevel { Front, BothSides, GlState, Lossless };

    QString suffix;
    QString title;
    Geometry geometry = Geometry::Always;
    SupportLevel supportLevel = SupportLevel::Front;
    bool isText = true;
    // Reduces a material's front side and texture to what the format can store. If null, they are unchanged.
    void (*applyLimits)(Material&, const ExportOptions&) = nullptr;
    // Converts a name to one that is valid in the format. If null, every name is valid.
    QString (*sanitizeName)(const QString&) = nullptr;
    // Returns format-specific warnings to show before the export. May be null.
    QStringList (*listRemarks)(const ExportPlan&) = nullptr;
    // Throws FileError or Cancelled.
    void (*write)(const ExportPlan&, Output&) = nullptr;
};

const QList<ExportFormat>& getExportFormats();

// Returns the format for the suffix of `path`, or null if there is none.
const ExportFormat* findExportFormat(const QString& path);

}  // namespace burnish
