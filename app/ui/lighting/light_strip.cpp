#include "ui/lighting/light_strip.h"

#include "document/selection_edits.h"
#include "ui/document_observers.h"
#include "ui/theme/theme.h"
#include "ui/widgets/color_math.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPainter>

namespace burnish {
namespace {

// Shows a disc in the light's colour, or an empty ring while the light is off.
class LightButton : public QAbstractButton {
public:
    explicit LightButton(int light) {
        setText(QString::number(light));
        setAccessibleName(LightStrip::tr("Light %1").arg(light));
        setToolTip(QString("GL_LIGHT%1").arg(light));
        setCheckable(true);
        setAutoExclusive(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(24, 44);
    }

    void setLightColor(const QColor& color) {
        if (std::exchange(lightColor_, color) != color) update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        const ThemeColors& theme = themeColors();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked() ? QPen(theme.accent, hasFocus() ? 2 : 1) : QPen(Qt::NoPen));
        const QColor uncheckedColor = underMouse() ? theme.hover : theme.field;
        painter.setBrush(isChecked() ? theme.selectionBackground : uncheckedColor);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
        painter.setPen(theme.faintText);
        painter.setBrush(lightColor_.isValid() ? lightColor_ : Qt::transparent);
        painter.drawEllipse(QPointF(width() / 2.0, 14), 6.5, 6.5);
        painter.setPen(lightColor_.isValid() ? theme.text : theme.faintText);
        painter.drawText(rect().adjusted(0, 23, 0, -2), Qt::AlignCenter, text());
    }

private:
    QColor lightColor_;
};

LightButton* makeLightButton(Document& document, int light) {
    auto* button = new LightButton(light);
    QObject::connect(button, &QAbstractButton::clicked, &document,
                     [&document, light] { selectLight(document, light); });
    const auto refresh = [&document, button, light] {
        const Light& source = document.scene().lighting.lights.at(light);
        const bool isLit = document.soloLight() ? document.soloLight() == light : source.enabled;
        button->setLightColor(isLit ? toDisplayColor(source.diffuse) : QColor());
        if (document.selection().light == light) button->setChecked(true);
    };
    observeDocument(document, SceneAspect::Lighting, button, refresh);
    QObject::connect(&document, &Document::soloLightChanged, button, refresh);
    return button;
}

}  // namespace

LightStrip::LightStrip(Document& document, QWidget* parent) : QWidget(parent) {
    auto* lights = new QHBoxLayout;
    lights->setSpacing(3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(rowSpacing);
    column->addLayout(lights);
    for (int light = 0; light < std::ssize(document.scene().lighting.lights); ++light) {
        lights->addWidget(makeLightButton(document, light));
    }

    auto* enabledBox = new QCheckBox(tr("Switched on"));
    connect(enabledBox, &QCheckBox::clicked, this, [&document](bool enabled) {
        document.edit(enabled ? tr("Switch light on") : tr("Switch light off"),
                      [&](Scene& scene) { scene.lighting.lights.at(document.selection().light).enabled = enabled; });
    });
    auto* solo = new QCheckBox(tr("Solo"));
    solo->setToolTip(tr("Shows the chosen light alone, without changing the document."));
    connect(solo, &QCheckBox::clicked, this, [&document](bool checked) {
        document.setSoloLight(checked ? std::optional(document.selection().light) : std::nullopt);
    });
    connect(&document, &Document::soloLightChanged, solo,
            [&document, solo] { solo->setChecked(document.soloLight().has_value()); });
    auto* checkBoxRow = new QHBoxLayout;
    checkBoxRow->addWidget(enabledBox, 0, Qt::AlignLeft);
    checkBoxRow->addWidget(solo, 0, Qt::AlignRight);
    column->addLayout(checkBoxRow);
    observeDocument(document, SceneAspect::Lighting, this, [&document, enabledBox] {
        enabledBox->setChecked(document.scene().lighting.lights.at(document.selection().light).enabled);
        if (document.soloLight()) document.setSoloLight(document.selection().light);
    });
}

}  // namespace burnish
