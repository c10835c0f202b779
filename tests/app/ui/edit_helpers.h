// Helper functions shared by the UI tests.
#pragma once

#include "window_fixture.h"

#include <QListView>

namespace burnish::test {

// Enters `hex` in the colour picker of `swatch`, such as "Diffuse, front".
void setColor(WindowFixture& editor, const QString& swatch, const QString& hex);

// Clicks `item` in the list view named `list`: "Materials", "Presets" or "Undo history".
void clickItem(WindowFixture& editor, const QString& list, const QString& item, Qt::KeyboardModifiers modifiers = {});
QStringList getListItemTexts(WindowFixture& editor, const QString& list);

// Writes an OBJ file of `count` quads in a row, facing +Z, with the materials "paint 0", "paint 1" and so on. Returns
// its path.
QString writeQuadRowModel(WindowFixture& editor, int count, const QByteArray& mtlProperties = "Kd 0.5 0.5 0.5\n");
QString writeSolidImage(WindowFixture& editor, const QString& name, const QColor& color);

}  // namespace burnish::test
