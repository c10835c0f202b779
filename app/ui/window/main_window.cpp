#include "ui/window/main_window.h"

#include "preview/thumbnails.h"
#include "ui/settings.h"
#include "ui/widgets/controls.h"
#include "ui/window/notices.h"
#include "ui/window/panel_dock.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QLayout>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

#include <map>
#include <utility>

namespace burnish {
namespace {

constexpr QSize preferredWindowSize(1480, 900);
constexpr int leftWidth = 264;
constexpr int learnWidth = 480;
constexpr int rightWidth = 324;

}  // namespace

MainWindow::MainWindow(Document& document)
    : document_(document), thumbnails_(new Thumbnails(this)), toolBar_(addToolBar(tr("Tools"))) {
    const std::array titles{tr("&File"),  tr("&Edit"),   tr("&Material"), tr("&View"),
                            tr("&Learn"), tr("&Window"), tr("&Help")};
    std::ranges::transform(titles, menus_.begin(), [this](const QString& title) { return menuBar()->addMenu(title); });

    toolBar_->setObjectName("tools");
    toolBar_->setMovable(false);
    toolBar_->setIconSize({18, 18});
    toolBar_->toggleViewAction()->setVisible(false);
    statusBar()->setSizeGripEnabled(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);

    setCentralWidget(makeHBox({}));
    notices_ = new Notices(centralWidget());

    connect(&document_, &Document::fileChanged, this, &MainWindow::updateTitle);
    updateTitle();
}

QDockWidget& MainWindow::addPanel(const QString& key, const QString& title, QWidget* content, DockPosition position) {
    auto* dock = new PanelDock(title, content, *this);
    dock->setObjectName(key);
    panels_.append({dock, position});
    const bool learn = position == DockPosition::Learn;
    const auto shortcutNumber = std::ranges::count_if(
        panels_, [learn](const Panel& panel) { return (panel.position == DockPosition::Learn) == learn; });
    const QKeySequence shortcut(shortcutNumber < 10 ? QString(learn ? "Alt+%1" : "Ctrl+%1").arg(shortcutNumber)
                                                    : QString());
    menu(learn ? Menu::Learn : Menu::Window).addAction(title, shortcut, dock, [this, dock, key] {
        showPanel(key);
        dock->focusFirstControl();
    });
    return *dock;
}

void MainWindow::showPanel(const QString& key) {
    const auto [dock, position] =
        *std::ranges::find(panels_, key, [](const Panel& panel) { return panel.dock->objectName(); });
    if (dock->isHidden() && position != DockPosition::Right) setLearning(position == DockPosition::Learn);
    dock->show();
    dock->raise();
}

void MainWindow::setLearning(bool learning) {
    if (learning == layoutBeforeLearning_.has_value()) return;
    if (learning) {
        layoutBeforeLearning_ = saveState();
        for (const auto& [dock, position] : panels_) {
            if (position == DockPosition::Learn) {
                dock->show();
                resizeDocks({dock}, {learnWidth}, Qt::Horizontal);
            } else if (!dock->isFloating() && dockWidgetArea(dock) == Qt::LeftDockWidgetArea) {
                dock->hide();
            }
        }
    } else {
        restoreState(*std::exchange(layoutBeforeLearning_, std::nullopt));
    }
    emit learningChanged(learning);
}

void MainWindow::setPanelsMovable(bool movable) {
    for (const Panel& panel : panels_) panel.dock->setTitleBarForced(movable);
}

void MainWindow::setCentralView(QWidget* widget) {
    centralView_ = widget;
    centralWidget()->layout()->addWidget(widget);
    widget->setFocus();
}

void MainWindow::setBusy(bool busy) {
    if (busy != centralView_->isEnabled()) return;
    for (const Panel& panel : panels_) panel.dock->widget()->setDisabled(busy);
    for (const Menu id : {Menu::Editing, Menu::Material, Menu::View}) menu(id).setDisabled(busy);
    toolBar_->setDisabled(busy);
    centralView_->setDisabled(busy);
    // Disabling the widgets moved the focus to a tab bar or cleared it.
    if (!busy) centralView_->setFocus();
}

void MainWindow::restoreLayout() {
    if (!restoreGeometry(openSettings().value("geometry").toByteArray())) {
        const QSize availableSize = screen()->availableSize() * .92;
        resize(preferredWindowSize.boundedTo(availableSize));
        if (size() != preferredWindowSize) setWindowState(Qt::WindowMaximized);
    }
    resetLayout();
    // Qt 6.4 keeps a layout that is restored to a hidden, maximised window, and crashes when it applies it again.
    const Qt::WindowStates state = windowState();
    setWindowState(Qt::WindowNoState);
    restoreState(openSettings().value("layout").toByteArray());
    setWindowState(state);
}

void MainWindow::resetLayout() {
    setLearning(false);
    for (const Panel& panel : panels_) {
        panel.dock->setFloating(false);
        removeDockWidget(panel.dock);
    }
    std::map<DockPosition, QDockWidget*> firstDocks;
    for (const auto& [dock, position] : panels_) firstDocks.emplace(position, dock);
    for (const auto& [position, dock] : firstDocks) {
        addDockWidget(position == DockPosition::Right ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, dock);
    }
    for (const auto& [dock, position] : panels_) {
        if (dock != firstDocks[position]) tabifyDockWidget(firstDocks[position], dock);
        dock->show();
    }
    for (const auto& [position, dock] : firstDocks) dock->raise();
    for (const auto& [dock, position] : panels_) dock->setHidden(position == DockPosition::Learn);
    resizeDocks({firstDocks[DockPosition::UpperLeft], firstDocks[DockPosition::Right]}, {leftWidth, rightWidth},
                Qt::Horizontal);
    resizeDocks({firstDocks[DockPosition::UpperLeft], firstDocks[DockPosition::LowerLeft]},
                {height() * 2 / 5, height() / 2}, Qt::Vertical);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    openSettings().setValue("geometry", saveGeometry());
    openSettings().setValue("layout", layoutBeforeLearning_.value_or(saveState()));
    event->accept();
}

void MainWindow::updateTitle() {
    const QString file = getSourcePath(document_);
    QString name = file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

QString getSourcePath(const Document& document) {
    return document.path().isEmpty() ? document.scene().model.source.path : document.path();
}

}  // namespace burnish
