#pragma once

#include <QWidget>

class QButtonGroup;
class QAbstractButton;

namespace burnish {

// A row of mutually exclusive buttons.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedControl(const QStringList& choices, QWidget* parent = nullptr);

    int currentIndex() const;
    // Does not emit activated().
    void setCurrentIndex(int index);
    // Like setCurrentIndex(), but if `mixed` is true it checks no segment and shows the mixed state.
    void setState(int index, bool mixed);
    QAbstractButton* segment(int index) const;

signals:
    void activated(int index);

private:
    QButtonGroup* group_;
};

}  // namespace burnish
