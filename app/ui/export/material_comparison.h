#pragma once

#include "models/scene/scene.h"

#include <QWidget>

class QLabel;

namespace burnish {

class Thumbnails;

// Shows a material on the shader ball, before and after export, side by side.
class MaterialComparison : public QWidget {
    Q_OBJECT

public:
    explicit MaterialComparison(Thumbnails& thumbnails);

    void setMaterials(const Material& before, const Material& after, const QString& afterTitle,
                      const Lighting& lighting);

private:
    struct Pane {
        QString key;
        QLabel* image;
        QLabel* title;
        Scene scene;
    };

    void updateImages();

    Thumbnails& thumbnails_;
    std::array<Pane, 2> panes_{};
};

}  // namespace burnish
