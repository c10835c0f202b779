#include "models/export/losses.h"
#include "models/files/document_file.h"
#include "models/open/open.h"
#include "ui/export/export_dialog.h"
#include "ui/export/import_dialog.h"
#include "ui/features.h"
#include "ui/files/dialogs.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace burnish {
namespace {

void copySelectionAs(MainWindow& window, const ExportFormat& format) {
    const ExportPlan plan(makeSelectionSubject(window.document()), format, {}, Swatch::Card);
    QGuiApplication::clipboard()->setText(exportToText(plan));
    const QStringList lines = QStringList(ExportDialog::tr("Copied as %1.").arg(format.title)) + describeLosses(plan);
    window.notices().post({.kind = Notice::Kind::Information, .text = lines.join('\n'), .topic = "copy"});
}

void browseForMaterials(MainWindow& window) {
    const QString path = promptForOpenPath(&window, ImportDialog::tr("Import materials"),
                                           {makeNameFilter(ImportDialog::tr("Models and material libraries"),
                                                           getModelSuffixes() << documentSuffix << presetSuffix)});
    if (!path.isEmpty()) (new ImportDialog(window, path))->open();
}

}  // namespace

void addExport(const EditorContext& context) {
    MainWindow& window = context.window;
    QMenu& file = window.menu(Menu::File);
    file.addSeparator();
    file.addAction(ImportDialog::tr("&Import materials…"), &window, [&window] { browseForMaterials(window); });
    file.addAction(ExportDialog::tr("&Export…"), Qt::CTRL | Qt::Key_E, &window,
                   [&window] { (new ExportDialog(window))->open(); });

    QMenu* copyAs = window.menu(Menu::Editing).addMenu(ExportDialog::tr("Copy &as"));
    for (const ExportFormat& format : getExportFormats()) {
        if (!format.isText) continue;
        copyAs->addAction(ExportDialog::tr("%1 (.%2)").arg(format.title, format.suffix), &window, [&window, &format] {
            window.notices().runReportingErrors([&] { copySelectionAs(window, format); });
        });
    }
}

}  // namespace burnish
