#include "ui/explorer/light_selector.h"

#include "document/selection_edits.h"
#include "ui/document_observers.h"

#include <QComboBox>

#include <algorithm>

namespace burnish {

int findInspectedLight(const Scene& scene, int selected) {
    const auto& lights = scene.lighting.lights;
    const auto* first = std::ranges::find_if(lights, &Light::enabled);
    return lights.at(selected).enabled || first == lights.end() ? selected : int(first - lights.begin());
}

QWidget* makeLightSelector(Document& document) {
    auto* comboBox = new QComboBox;
    comboBox->setAccessibleName(Document::tr("Light to study"));
    comboBox->setMinimumContentsLength(6);
    comboBox->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto refresh = [&document, comboBox, listedLights = std::make_shared<QList<int>>()] {
        const Scene scene = document.buildDisplayedScene();
        const int inspectedLight = findInspectedLight(scene, document.selection().light);
        QList<int> lights;
        for (int light = 0; light < std::ssize(scene.lighting.lights); ++light) {
            if (light == inspectedLight || scene.lighting.lights.at(light).enabled) lights.append(light);
        }
        if (std::exchange(*listedLights, lights) != lights) {
            comboBox->clear();
            for (const int light : std::as_const(lights)) comboBox->addItem(Document::tr("Light %1").arg(light), light);
        }
        comboBox->setCurrentIndex(comboBox->findData(inspectedLight));
    };
    QObject::connect(&document, &Document::soloLightChanged, comboBox, refresh);
    QObject::connect(comboBox, &QComboBox::activated, &document,
                     [&document, comboBox] { selectLight(document, comboBox->currentData().toInt()); });
    observeDocument(document, SceneAspect::Lighting, comboBox, refresh);
    return comboBox;
}

}  // namespace burnish
