#include "ui/lighting/rig_menu.h"

#include "document/user_rigs.h"
#include "models/library/translations.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/name_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace burnish {

RigMenu::RigMenu(MainWindow& window, QWidget* parent) : QMenu(parent), window_(window), document_(window.document()) {
    connect(this, &QMenu::aboutToShow, this, &RigMenu::populateMenu);
    connect(this, &QMenu::hovered, this, [this](const QAction* action) {
        if (!action->isCheckable()) document_.setPreview({});
    });
    connect(this, &QMenu::aboutToHide, this, [this] { document_.setPreview({}); });
}

void RigMenu::populateMenu() {
    clear();
    QList<Rig> builtIn = getBuiltInRigs();
    for (Rig& rig : builtIn) rig.name = translateLibraryText(rig.name);
    addRigs(builtIn);
    const UserRigs userRigs = readUserRigs();
    addRigs(userRigs.rigs);
    for (const QString& error : userRigs.errors) addAction(escapeMenuText(error))->setEnabled(false);
    addAction(tr("Save these lights as a rig…"), this, &RigMenu::saveRig);
    if (QFileInfo::exists(getUserRigDirectory())) {
        addAction(tr("Show my rigs' folder"),
                  [] { QDesktopServices::openUrl(QUrl::fromLocalFile(getUserRigDirectory())); });
    }
}

void RigMenu::addRigs(const QList<Rig>& rigs) {
    for (const Rig& rig : rigs) {
        const Edit apply = [lighting = rig.lighting](Scene& scene) { scene.lighting = lighting; };
        QAction* action = addAction(escapeMenuText(rig.name), this, [this, apply, name = rig.name] {
            document_.setSoloLight({});
            document_.edit(tr("Rig: %1").arg(name), apply);
        });
        action->setCheckable(true);
        action->setChecked(rig.lighting == document_.scene().lighting);
        connect(action, &QAction::hovered, this, [this, apply] { document_.setPreview(apply); });
    }
    addSeparator();
}

void RigMenu::saveRig() {
    const QString name = promptForSaveName(&window_, tr("Save rig"), tr("My rig"), getUserRigPath);
    if (!name.isEmpty()) window_.notices().runReportingErrors([&] { saveUserRig({name, document_.scene().lighting}); });
}

}  // namespace burnish
