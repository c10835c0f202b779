#pragma once

#include <QIcon>
#include <QWidget>

namespace burnish {

// Displays an icon that is updated on a theme change, unlike a QLabel's pixmap.
class IconView : public QWidget {
public:
    explicit IconView(QIcon icon = {}, QWidget* parent = nullptr);

    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon icon_;
};

}  // namespace burnish
