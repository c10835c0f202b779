#pragma once

#include <QWidget>

class QLabel;

namespace burnish {

class MainWindow;
class NumberField;
class ProbeTool;
class SegmentedControl;
class SheetView;

// Shows the worksheet of the probed pixel, below its coordinates and a vertex selector.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    ProbePanel(MainWindow& window, ProbeTool& probe);

private:
    QWidget* makeToolRow(MainWindow& window);
    void refresh();
    void showHint(const QString& description);

    ProbeTool& probe_;
    NumberField* x_;
    NumberField* y_;
    SegmentedControl* vertices_;
    QWidget* vertexSelector_ = nullptr;
    QWidget* exportButtons_ = nullptr;
    SheetView* sheet_;
    QLabel* hint_;
    bool firstLightExpanded_ = false;
};

}  // namespace burnish
