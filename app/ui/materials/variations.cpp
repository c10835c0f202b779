#include "ui/materials/variations.h"

#include "ui/widgets/color_math.h"

#include <glm/common.hpp>

namespace burnish {
namespace {

using StepValues = std::array<float, variationStepCount>;

// Sets the HSV value of `color`. Preserves its hue, or uses the diffuse hue if `color` is black.
void setHsvValue(Color& color, const Side& side, float value) {
    const glm::vec3 hsv = toHsv(color, toHsv(side.diffuse));
    color = {fromHsv({hsv.x, hsv.y, value}), color.a};
}

// Applies `change` to the HSV of all four colours, so that a metal's specular colour still matches its diffuse.
template <class Change>
void transformSideColors(Side& side, Change change) {
    for (Color* color : {&side.ambient, &side.diffuse, &side.specular, &side.emission}) {
        const glm::vec3 hsv = toHsv(*color);
        if (const glm::vec3 changed = change(hsv); changed != hsv) *color = {fromHsv(changed), color->a};
    }
}

void varyShininess(Side& side, int step) { side.shininess = StepValues{3, 10, 26, 60, maxShininess}.at(step); }

void varySpecular(Side& side, int step) {
    if (glm::vec3(side.specular) == glm::vec3(0)) side.specular = {1, 1, 1, side.specular.a};
    setHsvValue(side.specular, side, StepValues{.06F, .2F, .4F, .7F, 1}.at(step));
}

void varyDiffuse(Side& side, int step) {
    setHsvValue(side.diffuse, side, StepValues{.15F, .35F, .55F, .75F, 1}.at(step));
}

void varyAmbient(Side& side, int step) { setHsvValue(side.ambient, side, StepValues{.03F, .2F, .4F, .7F, 1}.at(step)); }

void varyEmission(Side& side, int step) {
    setHsvValue(side.emission, side, StepValues{0, .1F, .25F, .45F, .7F}.at(step));
}

void varyOpacity(Side& side, int step) { side.diffuse.a = StepValues{.2F, .4F, .6F, .8F, 1}.at(step); }

void varyHue(Side& side, int step) {
    const float hueShift = StepValues{-.16F, -.05F, 0, .05F, .16F}.at(step);
    transformSideColors(side,
                        [=](const glm::vec3& hsv) { return glm::vec3(glm::fract(hsv.x + hueShift), hsv.y, hsv.z); });
}

void varySaturation(Side& side, int step) {
    const float factor = StepValues{.35F, .7F, 1, 1.25F, 1.6F}.at(step);
    transformSideColors(side,
                        [=](const glm::vec3& hsv) { return glm::vec3(hsv.x, std::min(hsv.y * factor, 1.0F), hsv.z); });
}

}  // namespace

QList<Variation> listVariations() {
    return {{QCoreApplication::translate("Parameter", "Shininess"), varyShininess},
            {QCoreApplication::translate("Parameter", "Specular"), varySpecular},
            {QCoreApplication::translate("Parameter", "Diffuse"), varyDiffuse},
            {QCoreApplication::translate("Parameter", "Ambient"), varyAmbient},
            {QCoreApplication::translate("Parameter", "Emission"), varyEmission},
            {QCoreApplication::translate("Parameter", "Opacity"), varyOpacity},
            {QCoreApplication::translate("Parameter", "Hue"), varyHue},
            {QCoreApplication::translate("Parameter", "Saturation"), varySaturation}};
}

}  // namespace burnish
