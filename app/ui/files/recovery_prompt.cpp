#include "document/recovery.h"
#include "ui/features.h"
#include "ui/files/saving.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QFileInfo>
#include <QLocale>

namespace burnish {
namespace {

// Posts a recovery notice for the newest orphaned autosave, or dismisses the notice if there is none.
void showRecoveryNotice(MainWindow& window, Recovery& recovery) {
    const QString topic = "recovery";
    const std::optional<OrphanedAutosave> autosave = recovery.findNewestOrphan();
    if (!autosave) {
        window.notices().dismiss(topic);
        return;
    }
    const QString name =
        autosave->sourcePath.isEmpty() ? MainWindow::tr("Untitled") : QFileInfo(autosave->sourcePath).fileName();
    const auto recover = [=, &window, &recovery] {
        if (confirmDiscard(window)) recovery.recoverAutosave(*autosave);
    };
    const auto discard = [=, &window, &recovery] {
        recovery.discardAutosave(*autosave);
        showRecoveryNotice(window, recovery);
    };
    QString text = MainWindow::tr("Burnish stopped before “%1” was saved. The work as it was on %2 can be recovered.")
                       .arg(name, QLocale().toString(autosave->time, QLocale::ShortFormat));
    if (autosave->isSourceNewer) {
        text +=
            ' ' + MainWindow::tr("The file has been saved since, on %1, and this copy lacks those changes.")
                      .arg(QLocale().toString(QFileInfo(autosave->sourcePath).lastModified(), QLocale::ShortFormat));
    }
    window.notices().post({
        .kind = autosave->isSourceNewer ? Notice::Kind::Warning : Notice::Kind::Information,
        .text = text,
        .topic = topic,
        .actions = {{MainWindow::tr("Recover"), recover}, {MainWindow::tr("Discard"), discard}},
    });
}

}  // namespace

void addRecovery(const EditorContext& context) {
    MainWindow& window = context.window;
    auto* recovery = new Recovery(context.document, &window);
    QObject::connect(recovery, &Recovery::recovered, &window, [=, &window] { showRecoveryNotice(window, *recovery); });
    QObject::connect(recovery, &Recovery::autosaveFailed, &window, [&window](const QString& message) {
        window.notices().post({.kind = Notice::Kind::Warning,
                               .text = MainWindow::tr("Autosave is not working. %1").arg(message),
                               .topic = "autosave"});
    });
    showRecoveryNotice(window, *recovery);
}

}  // namespace burnish
