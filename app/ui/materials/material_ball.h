#pragma once

#include "models/scene/material.h"

#include <QAbstractButton>

namespace burnish {

class Thumbnails;

// A button that shows one side of a material on a sphere, above its text if it has one.
class MaterialBall : public QAbstractButton {
    Q_OBJECT

public:
    explicit MaterialBall(Thumbnails& thumbnails, QWidget* parent = nullptr);

    void setMaterial(const Material& material, Face side);

signals:
    void hovered(bool inside);

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Thumbnails& thumbnails_;
    QString key_;
    Material material_;
};

}  // namespace burnish
