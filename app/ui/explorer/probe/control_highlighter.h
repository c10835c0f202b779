#pragma once

#include "preview/probe/worksheet.h"

#include <QPointer>
#include <QTimer>

namespace burnish {

class MainWindow;

// Outlines the controls of a term. Finds them by the object names in the subject's `controls`.
class ControlHighlighter : public QObject {
    Q_OBJECT

public:
    ControlHighlighter(MainWindow& window, QObject* parent);

    // Outlines the controls immediately. After a hover delay, also selects their material and light and scrolls to
    // them.
    void highlightControls(const CellSubject& subject, const std::optional<Hit>& hit);

private:
    QList<QWidget*> findControls() const;
    void updateOutlines();
    void revealControls();

    MainWindow& window_;
    CellSubject subject_;
    std::optional<Hit> hit_;
    QList<QPointer<QWidget>> outlines_;
    QTimer hoverTimer_;
};

}  // namespace burnish
