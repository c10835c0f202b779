#pragma once

#include "models/library/rigs.h"

#include <QMenu>

namespace burnish {

class Document;
class MainWindow;

// A menu of the built-in and user light rigs. Hovering over a rig previews it.
class RigMenu : public QMenu {
    Q_OBJECT

public:
    RigMenu(MainWindow& window, QWidget* parent);

private:
    void populateMenu();
    void addRigs(const QList<Rig>& rigs);
    void saveRig();

    MainWindow& window_;
    Document& document_;
};

}  // namespace burnish
