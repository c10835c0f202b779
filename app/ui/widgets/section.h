#pragma once

#include <QWidget>

class QFormLayout;
class QHBoxLayout;
class QToolButton;

namespace burnish {

// A collapsible group of rows with a title.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(const QString& title, bool expanded = true, QWidget* parent = nullptr);

    // The label is also the field's accessible name.
    void addRow(const QString& label, QWidget* field);
    void addRow(QWidget* fullWidth);
    void setRowVisible(QWidget* field, bool visible);
    // Adds `widget` beside the title, where it stays visible while the section is collapsed.
    void addHeaderWidget(QWidget* widget);
    void setExpanded(bool expanded);
    // Expands the section when `relevant` becomes true. Collapses it when `relevant` becomes false, unless the pointer
    // is over its rows. Otherwise the user's setting is preserved.
    void setRelevant(bool relevant);
    void setRowsEnabled(bool enabled);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* title_;
    QHBoxLayout* header_;
    QFormLayout* rows_;
    bool relevant_ = false;
};

}  // namespace burnish
