#include "ui/materials/material_actions.h"

#include "document/material_edits.h"
#include "ui/document_observers.h"
#include "ui/materials/material_files.h"
#include "ui/theme/icons.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QStatusBar>

namespace burnish {

MaterialActions::MaterialActions(MainWindow& window) : QObject(&window), window_(window), document_(window.document()) {
    addClipboardActions();
    addSideActions();
    QMenu& menu = window.menu(Menu::Material);
    menu.addSeparator();
    addResetActions();
    menu.addSeparator();
    menu.addAction(tr("L&oad preset…"), this, [this] { browseForPreset(window_); });
    menu.addAction(tr("Save &preset as…"), this, [this] { savePresetAs(window_); });
}

void MaterialActions::addClipboardActions() {
    QMenu& menu = window_.menu(Menu::Editing);
    menu.addAction(loadIcon("copy"), tr("&Copy material"), QKeySequence::Copy, this, [this] {
        const Material& material = getCurrentMaterial(document_);
        QGuiApplication::clipboard()->setText(QString::fromUtf8(serializePreset({material})));
        window_.statusBar()->showMessage(tr("Copied %1").arg(material.name), 3000);
    });
    menu.addAction(loadIcon("paste"), tr("&Paste material"), QKeySequence::Paste, this,
                   &MaterialActions::pasteMaterial);
}

void MaterialActions::pasteMaterial() {
    QStringList warnings;
    window_.notices().runReportingErrors([&] {
        const Material pasted = deserializePreset(QGuiApplication::clipboard()->text().toUtf8(), &warnings).material;
        document_.editSelectedMaterials(tr("Paste %1").arg(pasted.name),
                                        [&](Material& material) { copyMaterialValues(material, pasted); });
    });
    postWarnings(window_, warnings);
}

void MaterialActions::addSideActions() {
    link_ = window_.menu(Menu::Material).addAction(loadIcon("link"), tr("&Link front and back"), Qt::CTRL | Qt::Key_L);
    link_->setCheckable(true);
    link_->setIconText(tr("Link"));
    link_->setToolTip(tr("Edit both sides at once. Linking gives both the values of the highlighted side."));
    connect(link_, &QAction::triggered, this, [this](bool linked) {
        document_.editSelectedMaterials(linked ? tr("Link sides") : tr("Unlink sides"), [&](Material& material) {
            if (linked) material.setSide(Face::FrontAndBack, Side(material.side(document_.selection().side)));
            material.linked = linked;
        });
    });
    swap_ = addEditAction(tr("&Swap front and back"), swapSides);
    swap_->setIcon(loadIcon("swap"));
    swap_->setIconText(tr("Swap"));
    const QList<QAction*> unlinkedOnlyActions{
        swap_,
        addEditAction(tr("Copy &front to back"), [](Material& material) { material.back = material.front; }),
        addEditAction(tr("Copy &back to front"), [](Material& material) { material.front = material.back; }),
    };
    observeDocument(document_, SceneAspect::SelectedMaterials, this,
                    [this, unlinkedOnlyActions, linkIcon = link_->icon(), mixedIcon = loadIcon("mixed")] {
                        const bool mixed = isSelectionMixed(document_, &Material::linked);
                        const bool linked = getCurrentMaterial(document_).linked && !mixed;
                        link_->setChecked(linked);
                        const QIcon& stateIcon = mixed ? mixedIcon : linkIcon;
                        if (link_->icon().cacheKey() != stateIcon.cacheKey()) link_->setIcon(stateIcon);
                        for (QAction* action : unlinkedOnlyActions) action->setDisabled(linked);
                    });
}

void MaterialActions::addResetActions() {
    addEditAction(tr("Reset to &imported"), resetToImported)->setIcon(loadIcon("reset"));
    addEditAction(tr("Reset to GL's &default"), [](Material& material) { applyPreset(material, Material()); });
}

QAction* MaterialActions::addEditAction(const QString& text, const std::function<void(Material&)>& change) {
    QAction* action = window_.menu(Menu::Material).addAction(text);
    connect(action, &QAction::triggered, this,
            [=, this, label = action->iconText()] { document_.editSelectedMaterials(label, change); });
    return action;
}

}  // namespace burnish
