#include "edit_helpers.h"

#include <QAbstractButton>

namespace burnish::test {

void setColor(WindowFixture& editor, const QString& swatch, const QString& hex) {
    editor.click(swatch);
    editor.enterText(editor.findWidget("Hex colour", editor.findWidget<QAbstractButton>(swatch).parentWidget()), hex);
    editor.click(swatch);
}

void clickItem(WindowFixture& editor, const QString& list, const QString& item, Qt::KeyboardModifiers modifiers) {
    auto& view = editor.findWidget<QListView>(list);
    editor.hover(view, {1, 1});
    editor.click(*view.viewport(), findItemCenter(view, item), modifiers);
}

QStringList getListItemTexts(WindowFixture& editor, const QString& list) {
    const QAbstractItemModel& model = *editor.findWidget<QListView>(list).model();
    QStringList items;
    for (int row = 0; row < model.rowCount(); ++row) items.append(model.index(row, 0).data().toString());
    return items;
}

QString writeQuadRowModel(WindowFixture& editor, int count, const QByteArray& mtlProperties) {
    QByteArray model = "mtllib tiles.mtl\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    QByteArray materials;
    for (int quad = 0; quad < count; ++quad) {
        model += QString("v %1 0 0\nv %2 0 0\nv %2 1 0\nv %1 1 0\nusemtl paint %1\nf -4/1 -3/2 -2/3 -1/4\n")
                     .arg(quad)
                     .arg(quad + 1)
                     .toUtf8();
        materials += "newmtl paint " + QByteArray::number(quad) + '\n' + mtlProperties;
    }
    editor.writeFile("tiles.mtl", materials);
    return editor.writeFile("tiles.obj", model);
}

QString writeSolidImage(WindowFixture& editor, const QString& name, const QColor& color) {
    QImage image(4, 4, QImage::Format_ARGB32);
    image.fill(color);
    const QString path = editor.writeFile(name, {});
    image.save(path);
    return path;
}

}  // namespace burnish::test
