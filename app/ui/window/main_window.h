#pragma once

#include "document/document.h"

#include <QMainWindow>

#include <array>
#include <optional>

namespace burnish {

class Notices;
class PanelDock;
class Thumbnails;

enum class Menu { File, Editing, Material, View, Learn, Window, Help };

// Panels with the same DockPosition are tabbed. Learn panels are hidden by default, and replace the left panels when
// shown.
enum class DockPosition { UpperLeft, LowerLeft, Learn, Right };

// The main window, which the features populate: menus, a tool bar, docks, a central view and notices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Document& document);

    Document& document() const { return document_; }
    Thumbnails& thumbnails() const { return *thumbnails_; }
    Notices& notices() const { return *notices_; }
    QMenu& menu(Menu id) const { return *menus_.at(size_t(id)); }
    QToolBar& toolBar() const { return *toolBar_; }

    // `key` identifies the panel in the saved layout. Ctrl+1 shows the first panel added, and so on; Alt+1 shows the
    // first at DockPosition::Learn. The returned dock emits visibilityChanged() when the panel is shown or hidden.
    QDockWidget& addPanel(const QString& key, const QString& title, QWidget* content, DockPosition position);
    void showPanel(const QString& key);
    // Shows the DockPosition::Learn panels if `learning` is true, and otherwise restores the previous layout.
    void setLearning(bool learning);
    void setPanelsMovable(bool movable);
    void setCentralView(QWidget* widget);
    // Disables all editing while `busy` is true.
    void setBusy(bool busy);

    // Call once, when all panels have been added.
    void restoreLayout();
    void resetLayout();

signals:
    void learningChanged(bool learning);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Panel {
        PanelDock* dock;
        DockPosition position;
    };

    void updateTitle();

    Document& document_;
    Thumbnails* thumbnails_;
    Notices* notices_ = nullptr;
    QToolBar* toolBar_;
    QWidget* centralView_ = nullptr;
    std::array<QMenu*, 7> menus_{};
    QList<Panel> panels_;
    std::optional<QByteArray> layoutBeforeLearning_;
};

// Returns the document's path, or else its model's path. Empty for an unsaved built-in shape.
QString getSourcePath(const Document& document);

}  // namespace burnish
