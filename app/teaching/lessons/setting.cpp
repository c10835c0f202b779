#include "teaching/lessons/setting.h"

#include "document/material_edits.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace burnish {
namespace {

class Settings {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

using Kind = Setting::Kind;

// `accessValue` returns a reference to the value in a const or non-const scene.
template <class Accessor>
Setting makeSwitchSetting(const QString& key, const QString& label, Accessor accessValue) {
    return {key, label, Kind::Switch,
            [accessValue](const Scene& scene) { return glm::vec4(accessValue(scene) ? 1 : 0); },
            [accessValue](Scene& scene, const glm::vec4& value) { accessValue(scene) = value.x != 0; }};
}

template <class Accessor>
Setting makeColorSetting(const QString& key, const QString& label, Accessor accessValue) {
    return {key, label, Kind::Rgb, [accessValue](const Scene& scene) { return accessValue(scene); },
            [accessValue](Scene& scene, const glm::vec4& value) {
                accessValue(scene) = {glm::vec3(value), accessValue(scene).a};
            }};
}

template <class Enum, class Accessor>
Setting makeChoiceSetting(const QString& key, const QString& label, const QList<Enum>& values,
                          const QList<Setting::Option>& options, Accessor accessValue) {
    return {.key = key,
            .label = label,
            .kind = Kind::Choice,
            .get = [=](const Scene& scene) { return glm::vec4(float(values.indexOf(accessValue(scene)))); },
            .set = [=](Scene& scene, const glm::vec4& value) { accessValue(scene) = values.at(int(value.x)); },
            .options = options};
}

// Preserves the fourth component, which is alpha or a position's w.
template <class Owner>
void setXyzComponents(const Parameter<Owner>& parameter, Owner& owner, const glm::vec4& value) {
    parameter.setValue(owner, {glm::vec3(value), parameter.getValue(owner).w});
}

template <class Owner>
Setting makeParameterSetting(const QString& prefix, const QString& label, const Parameter<Owner>& parameter) {
    Setting setting{.key = prefix + parameter.key,
                    .label = label.arg(parameter.getLabel()),
                    .sliderRange = parameter.sliderRange,
                    .allowed = parameter.validRange};
    if (parameter.size() > 1) setting.kind = parameter.kind == ParameterKind::Color ? Kind::Rgb : Kind::Vector;
    if (parameter.validRange.max == noSpotCutoff) {
        setting.kind = Kind::Angle;
        setting.allowed = parameter.sliderRange;
    }
    return setting;
}

void addSideSettings(QList<Setting>& settings, const QString& prefix, const QString& label, Face face) {
    const auto makeSetter = [face](const std::function<void(Side&, const glm::vec4&)>& change) {
        return [=](Scene& scene, const glm::vec4& value) {
            changeSides(scene.model.materials[0], face, [&](Side& side, Face) { change(side, value); });
        };
    };
    for (const SideParameter& parameter : sideParameters) {
        if (parameter.kind == ParameterKind::Indexes) continue;
        Setting& setting = settings.emplace_back(makeParameterSetting(prefix, label, parameter));
        setting.get = [face, &parameter](const Scene& scene) {
            return parameter.getValue(scene.model.materials[0].side(face));
        };
        setting.set =
            makeSetter([&parameter](Side& side, const glm::vec4& value) { setXyzComponents(parameter, side, value); });
    }
    const std::array<Setting::Option, 3> indexes{{{"ambientIndex", Settings::tr("Ambient index")},
                                                  {"diffuseIndex", Settings::tr("Diffuse index")},
                                                  {"specularIndex", Settings::tr("Specular index")}}};
    for (int i = 0; i < 3; ++i) {
        const Range indexRange{0, paletteSize - 1};
        settings << Setting{
            prefix + indexes.at(i).key,
            label.arg(indexes.at(i).label),
            Kind::Index,
            [=](const Scene& scene) { return glm::vec4(scene.model.materials[0].side(face).colorIndexes[i]); },
            makeSetter([i](Side& side, const glm::vec4& value) { side.colorIndexes[i] = value.x; }),
            indexRange,
            indexRange};
    }
}

void addLightSettings(QList<Setting>& settings, int lightIndex) {
    const QString prefix = QString("light%1.").arg(lightIndex);
    const QString label = Settings::tr("Light %1: %2").arg(lightIndex);
    const auto getLight = [lightIndex](auto& scene) -> auto& { return scene.lighting.lights.at(lightIndex); };
    for (const LightParameter& parameter : lightParameters) {
        Setting& setting = settings.emplace_back(makeParameterSetting(prefix, label, parameter));
        setting.get = [getLight, &parameter](const Scene& scene) { return parameter.getValue(getLight(scene)); };
        setting.set = [getLight, &parameter](Scene& scene, const glm::vec4& value) {
            setXyzComponents(parameter, getLight(scene), value);
        };
    }
    settings << makeSwitchSetting(prefix + "enabled", Settings::tr("Light %1 is on").arg(lightIndex),
                                  [getLight](auto& scene) -> auto& { return getLight(scene).enabled; });

    const auto getAngle = [getLight](const Scene& scene) {
        return glm::vec4(glm::degrees(std::atan2(getLight(scene).position.x, getLight(scene).position.z)));
    };
    const auto setAngle = [getLight](Scene& scene, const glm::vec4& value) {
        glm::vec4& position = getLight(scene).position;
        // Round to short decimals, because the values appear in the GL listing.
        const float thousandths = 10 * std::round(100 * std::hypot(position.x, position.z));
        position.x = std::round(thousandths * std::sin(glm::radians(value.x))) / 1000;
        position.z = std::round(thousandths * std::cos(glm::radians(value.x))) / 1000;
    };
    settings << Setting{
        prefix + "angle", label.arg(Settings::tr("Angle")), Kind::Angle, getAngle, setAngle, {-179, 179}, {-179, 179}};
}

void addColorMaterialSettings(QList<Setting>& settings) {
    using enum ColorMaterialMode;
    const auto getColorMaterial = [](auto& scene) -> auto& { return scene.model.materials[0].colorMaterial; };
    QList<ColorMaterialMode> modes{AmbientAndDiffuse};
    QList<Setting::Option> options{{"ambientAndDiffuse", Settings::tr("Ambient and diffuse")}};
    for (const SideParameter& parameter : sideParameters) {
        if (parameter.kind != ParameterKind::Color) continue;
        modes << ColorMaterialMode(parameter.glName);
        options.append({parameter.key, parameter.getLabel()});
    }
    settings << makeSwitchSetting("colorMaterial.enabled", Settings::tr("Colour material"),
                                  [=](auto& scene) -> auto& { return getColorMaterial(scene).enabled; })
             << makeColorSetting("colorMaterial.color", Settings::tr("Current colour"),
                                 [=](auto& scene) -> auto& { return getColorMaterial(scene).color; })
             << makeChoiceSetting("colorMaterial.mode", Settings::tr("The current colour takes over"), modes, options,
                                  [=](auto& scene) -> auto& { return getColorMaterial(scene).mode; });
}

QList<Setting> buildAllSettings() {
    QList<Setting> settings{
        makeColorSetting("sceneAmbient", Settings::tr("Scene ambient"),
                         [](auto& scene) -> auto& { return scene.lighting.model.ambient; }),
        makeSwitchSetting("twoSided", Settings::tr("Two-sided lighting"),
                          [](auto& scene) -> auto& { return scene.lighting.model.twoSided; }),
        makeSwitchSetting("localViewer", Settings::tr("Local viewer"),
                          [](auto& scene) -> auto& { return scene.lighting.model.localViewer; }),
        makeSwitchSetting("wireframe", Settings::tr("Show the triangles"),
                          [](auto& scene) -> auto& { return scene.display.wireframe; }),
        makeChoiceSetting("shading", Settings::tr("Shading"), QList{Shading::Flat, Shading::Smooth, Shading::PerPixel},
                          {{"flat", Settings::tr("Flat")},
                           {"smooth", Settings::tr("Smooth, per vertex")},
                           {"perPixel", Settings::tr("Per pixel")}},
                          [](auto& scene) -> auto& { return scene.display.shading; })};
    addColorMaterialSettings(settings);
    addSideSettings(settings, "material.", "%1", Face::FrontAndBack);
    addSideSettings(settings, "front.", Settings::tr("%1, front"), Face::Front);
    addSideSettings(settings, "back.", Settings::tr("%1, back"), Face::Back);
    for (int light = 0; light < std::ssize(Lighting().lights); ++light) addLightSettings(settings, light);
    return settings;
}

}  // namespace

std::optional<Setting> findSetting(const QString& key) {
    const QList<Setting> settings = buildAllSettings();
    const auto found = std::ranges::find_if(
        settings, [&](const Setting& setting) { return setting.key.compare(key, Qt::CaseInsensitive) == 0; });
    if (found == settings.end()) return {};
    return *found;
}

}  // namespace burnish
