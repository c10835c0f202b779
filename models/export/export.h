// Executes an ExportPlan. Both functions block, may run on any thread, and throw FileError or Cancelled.
#pragma once

#include "models/export/plan.h"
#include "models/files/file_error.h"
#include "models/files/progress.h"

namespace burnish {

// Thrown if the export would overwrite existing side files with different content. No file has been written.
class SideFilesExist : public FileError {
public:
    SideFilesExist(const QString& path, const QStringList& names);

    // Relative to the directory of the main file.
    const QStringList& names() const { return names_; }

private:
    QStringList names_;
};

// Only ReplaceInputs allows the main file or a side file to replace one of the subject's input files.
enum class OverwritePolicy { Protect, Replace, ReplaceInputs };

// Writes either all files or none. Returns the names of the side files. May throw SideFilesExist or OutputIsInput.
QStringList exportToFile(const ExportPlan& plan, const QString& path, OverwritePolicy policy = OverwritePolicy::Protect,
                         const Progress& progress = {});

// Returns the export as one string without side files, for the clipboard.
QString exportToText(const ExportPlan& plan, const Progress& progress = {});

}  // namespace burnish
