#pragma once

#include "preview/probe/term_views.h"

#include <QWidget>

namespace burnish {

// The legend of a false-colour view. Hidden for true-colour views.
class TermLegend : public QWidget {
    Q_OBJECT

public:
    explicit TermLegend(QWidget* parent = nullptr);

    void setView(const TermView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScale(QPainter& painter) const;
    void paintChannels(QPainter& painter) const;

    TermView view_;
};

}  // namespace burnish
