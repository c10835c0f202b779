#include "ui/document_observers.h"
#include "ui/features.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"

#include <QMenu>
#include <QToolBar>

namespace burnish {

void addColorMode(const EditorContext& context) {
    MainWindow& window = context.window;
    Document& document = context.document;
    const auto setIndexMode = [&document](bool indexed) {
        document.changeDisplay(
            [=](Display& display) { display.colorMode = indexed ? ColorMode::Index : ColorMode::Rgba; });
    };

    auto* modes = new SegmentedControl({MainWindow::tr("RGBA"), MainWindow::tr("Colour index")});
    modes->setAccessibleName(MainWindow::tr("Colour mode"));
    modes->setToolTip(MainWindow::tr("Light with colours, or with indexes into a palette of 256"));
    modes->setFixedWidth(modes->sizeHint().width() + 32);
    QObject::connect(modes, &SegmentedControl::activated, &window, setIndexMode);
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    window.toolBar().addWidget(spacer);
    window.toolBar().addWidget(modes);

    window.menu(Menu::View).addSeparator();
    QAction* toggle = window.menu(Menu::View).addAction(MainWindow::tr("Colour-&index mode"), Qt::CTRL | Qt::Key_I);
    toggle->setCheckable(true);
    QObject::connect(toggle, &QAction::triggered, &window, setIndexMode);

    const auto refresh = [=, &document] {
        const bool indexed = document.scene().display.colorMode == ColorMode::Index;
        modes->setCurrentIndex(indexed);
        toggle->setChecked(indexed);
    };
    observeDocument(document, SceneAspect::Display, &window, refresh);
}

}  // namespace burnish
