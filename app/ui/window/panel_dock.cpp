#include "ui/window/panel_dock.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QToolButton>

#include <algorithm>

namespace burnish {

PanelDock::PanelDock(const QString& title, QWidget* content, QMainWindow& window)
    : QDockWidget(title, &window), window_(window), emptyTitleBar_(new QWidget(this)) {
    auto* close = makeIconButton("close", tr("Close this panel"));
    connect(close, &QToolButton::clicked, this, &QWidget::close);
    titleBar_ = makeHBox({makeCaption(title), close});
    titleBar_->setParent(this);
    titleBar_->setProperty("role", "panel");
    titleBar_->layout()->setContentsMargins(11, 3, 4, 1);
    titleBar_->setCursor(Qt::OpenHandCursor);
    titleBar_->hide();
    emptyTitleBar_->setLayout(new QHBoxLayout);
    emptyTitleBar_->layout()->setContentsMargins({});
    setTitleBarWidget(emptyTitleBar_);

    QWidget* panel = makeHBox({content});
    panel->setProperty("role", "panel");
    setWidget(panel);

    // Queued, because these signals are emitted while the window's layout is being modified.
    connect(this, &QDockWidget::visibilityChanged, this, &PanelDock::updateTitleBars, Qt::QueuedConnection);
    connect(this, &QDockWidget::dockLocationChanged, this, &PanelDock::updateTitleBars, Qt::QueuedConnection);
}

void PanelDock::setTitleBarForced(bool forced) {
    titleBarForced_ = forced;
    updateTitleBars();
}

void PanelDock::focusFirstControl() {
    const QList<QWidget*> descendants = widget()->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(descendants, [](const QWidget* child) {
        return child->isVisible() && child->isEnabled() && (child->focusPolicy() & Qt::TabFocus);
    });
    if (first != descendants.end()) (*first)->setFocus(Qt::ShortcutFocusReason);
}

// Updates all docks, because a change to one dock can add or remove another's tab.
void PanelDock::updateTitleBars() {
    for (PanelDock* dock : window_.findChildren<PanelDock*>(Qt::FindDirectChildrenOnly)) {
        const bool tabbed = !std::ranges::all_of(window_.tabifiedDockWidgets(dock), &QWidget::isHidden);
        QWidget* bar = dock->titleBarForced_ || dock->isFloating() || !tabbed ? dock->titleBar_ : dock->emptyTitleBar_;
        if (bar == dock->titleBarWidget()) continue;
        dock->setTitleBarWidget(bar);
        bar->show();
    }
}

}  // namespace burnish
