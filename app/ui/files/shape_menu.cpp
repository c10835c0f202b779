#include "ui/files/shape_menu.h"

#include "models/shapes/shapes.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace burnish {
namespace {

void showPreviewNotice(MainWindow& window) {
    Document& document = window.document();
    const QString topic = "shape preview";
    if (!document.shapePreview()) {
        window.notices().dismiss(topic);
        return;
    }
    // The notice has no dismiss button, because it is the only indication of the preview.
    QLabel* text = makeNote(MainWindow::tr("This shape previews the selected material. Your model is still open."));
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* back = new QPushButton(MainWindow::tr("Back to the model"));
    QObject::connect(back, &QPushButton::clicked, &document, &Document::endShapePreview, Qt::QueuedConnection);
    window.notices().post(topic, {text, back});
}

}  // namespace

QMenu* makeShapeMenu(MainWindow& window) {
    Document& document = window.document();
    auto* menu = new QMenu(MainWindow::tr("S&hape"), &window);
    menu->setIcon(loadIcon("shapes"));
    menu->menuAction()->setToolTip(MainWindow::tr("Show the material on a built-in shape"));

    auto* group = new QActionGroup(menu);
    QAction* model = menu->addAction(MainWindow::tr("The model"), &document, &Document::endShapePreview);
    group->addAction(model)->setCheckable(true);
    menu->addSeparator();
    for (const Shape& shape : listBuiltInShapes()) {
        QAction* action = menu->addAction(shape.label, &document, [&document, key = shape.key] {
            document.cancelOpening();
            if (document.getOutputScene().model.source.shape != key) document.showShape(*makeShape(key));
        });
        action->setData(shape.key);
        group->addAction(action)->setCheckable(true);
    }
    QObject::connect(menu, &QMenu::aboutToShow, &document, [&document, model, group] {
        model->setVisible(!document.scene().model.source.path.isEmpty());
        for (QAction* action : group->actions())
            action->setChecked(action->data().toString() == document.getOutputScene().model.source.shape);
    });
    QObject::connect(&document, &Document::shapePreviewChanged, &window, [&window] { showPreviewNotice(window); });
    return menu;
}

}  // namespace burnish
