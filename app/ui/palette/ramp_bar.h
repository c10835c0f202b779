#pragma once

#include "models/scene/palette.h"

#include <QWidget>

namespace burnish {

// A ramp's gradient, with stop markers below it. A click between stops requests a new stop.
class RampBar : public QWidget {
    Q_OBJECT

public:
    explicit RampBar(QWidget* parent = nullptr);

    void setRamp(const Ramp& ramp, int currentStop);
    QPointF computeMarkerPosition(int entry) const;

signals:
    void entryPressed(int entry);
    void draggedTo(int entry);
    void editFinished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int findEntryAt(qreal x) const;

    Ramp ramp_;
    int currentStop_ = 0;
    // The palette indexes at the two ends of the bar. Fixed during a drag, so that the scale does not change.
    int firstEntry_ = 0;
    int lastEntry_ = 1;
    bool dragging_ = false;
};

}  // namespace burnish
