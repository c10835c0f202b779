#include "ui/materials/material_ball.h"

#include "models/library/default_scene.h"
#include "models/shapes/shapes.h"
#include "preview/thumbnails.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace burnish {
namespace {

Scene makeMaterialBallScene(const Material& material) {
    static const Scene sphere = makeSceneWithModel(*makeShape("sphere"));
    Scene scene = sphere;
    scene.model.materials[0] = material;
    return scene;
}

}  // namespace

MaterialBall::MaterialBall(Thumbnails& thumbnails, QWidget* parent)
    : QAbstractButton(parent), thumbnails_(thumbnails), key_(QString("ball %1").arg(quintptr(this))) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&thumbnails, &Thumbnails::ready, this, [this](const QString& key) {
        if (key == key_) update();
    });
}

void MaterialBall::setMaterial(const Material& material, Face side) {
    Material previewMaterial = material;
    previewMaterial.setSide(Face::FrontAndBack, material.side(side));
    ColorMaterial& tracking = previewMaterial.colorMaterial;
    tracking.enabled = tracking.enabled && (tracking.face == side || tracking.face == Face::FrontAndBack);
    tracking.face = Face::FrontAndBack;
    if (std::exchange(material_, previewMaterial) != previewMaterial) update();
}

void MaterialBall::paintEvent(QPaintEvent*) {
    const ThemeColors& colors = themeColors();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(hasFocus() ? QPen(colors.accent) : Qt::NoPen);
    const QColor uncheckedColor = underMouse() ? colors.line : colors.field;
    painter.setBrush(isChecked() ? colors.selectionBackground : uncheckedColor);
    painter.drawRoundedRect(QRectF(rect()).adjusted(.5, .5, -.5, -.5), cornerRadius, cornerRadius);

    const int textHeight = text().isEmpty() ? 0 : fontMetrics().height() + 2;
    const int side = std::min(width(), height() - textHeight) - 4;
    const QImage image =
        thumbnails_.requestImage(key_, makeMaterialBallScene(material_), QSize(side, side) * devicePixelRatioF());
    painter.drawImage(QRect((width() - side) / 2, (height() - textHeight - side) / 2, side, side), image);
    painter.setPen(isChecked() ? colors.text : colors.dimText);
    painter.drawText(rect().adjusted(0, 0, 0, -4), Qt::AlignHCenter | Qt::AlignBottom, text());
}

void MaterialBall::enterEvent(QEnterEvent*) { emit hovered(true); }

void MaterialBall::leaveEvent(QEvent*) { emit hovered(false); }

}  // namespace burnish
