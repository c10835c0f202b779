#pragma once

#include "models/scene/material.h"

#include <QObject>

class QAction;

namespace burnish {

class Document;
class MainWindow;

// The commands that act on whole materials, in the Edit and Material menus.
class MaterialActions : public QObject {
    Q_OBJECT

public:
    explicit MaterialActions(MainWindow& window);

    QAction* linkAction() const { return link_; }
    QAction* swapAction() const { return swap_; }

private:
    void addClipboardActions();
    void addSideActions();
    void addResetActions();
    QAction* addEditAction(const QString& text, const std::function<void(Material&)>& change);
    void pasteMaterial();

    MainWindow& window_;
    Document& document_;
    QAction* link_ = nullptr;
    QAction* swap_ = nullptr;
};

}  // namespace burnish
