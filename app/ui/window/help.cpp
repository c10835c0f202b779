#include "ui/features.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QStatusBar>

namespace burnish {
namespace {

// Lists the mouse and keyboard controls that no menu shows.
class GestureSheet : public QDialog {
    Q_OBJECT

public:
    explicit GestureSheet(QWidget* parent) : QDialog(parent) {
        setWindowTitle(tr("Mouse and keys"));
        setAttribute(Qt::WA_DeleteOnClose);
        setFocusPolicy(Qt::StrongFocus);
        setFocus();
        setColumnLayout(this, {});
        layout()->setContentsMargins(8, 0, 8, 4);
        layout()->setSizeConstraint(QLayout::SetFixedSize);
        addGroup(tr("Viewport"), {{tr("Orbit"), tr("Drag, or the arrow keys")},
                                  {tr("Pan"), tr("The same with Shift, or drag with another button")},
                                  {tr("Zoom"), tr("Scroll, or + and −")},
                                  {tr("Select"), tr("Click; with Ctrl, add to the selection")}});
        addGroup(tr("Numbers"), {{tr("Change"), tr("Drag sideways, or the arrow keys; finely with Shift")},
                                 {tr("Type"), tr("Click; a typed value may lie beyond the bar")},
                                 {tr("Reset"), tr("Right-click a material's number or colour")}});
        addGroup(tr("Library"), {{tr("Preview"), tr("Point at a preset")},
                                 {tr("Apply"), tr("Click it, or drag it onto a part")},
                                 {tr("One side"), tr("Right-click it, or drop it with Shift")}});
    }

private:
    void addGroup(const QString& title, const QList<std::pair<QString, QString>>& gestures) {
        auto* section = new Section(title);
        for (const auto& [operation, input] : gestures) section->addRow(operation, new QLabel(input));
        layout()->addWidget(section);
    }
};

void showAbout(MainWindow& window) {
    QMessageBox::about(&window, MainWindow::tr("About Burnish"),
                       MainWindow::tr("<h3>Burnish %1</h3>"
                                      "<p>A material editor and model viewer, drawn by its own OpenGL 1.1 software "
                                      "renderer.</p><p>Free software under the MIT licence.</p>")
                           .arg(BURNISH_VERSION));
}

}  // namespace

void addHelp(const EditorContext& context) {
    MainWindow& window = context.window;
    QMenu& menu = window.menu(Menu::Help);
    menu.addAction(MainWindow::tr("&Mouse and keys"), Qt::Key_F1, &window,
                   [&window] { (new GestureSheet(&window))->open(); });
    menu.addAction(MainWindow::tr("&About Burnish"), &window, [&window] { showAbout(window); });

    QLabel* hint = makeCaption(MainWindow::tr("Drag to orbit, scroll to zoom, click to select. F1 shows more."));
    hint->setIndent(8);
    window.statusBar()->addWidget(hint);
}

}  // namespace burnish

#include "help.moc"
