#include "preview/gl_state.h"

#include <burnish/extensions.h>
#include <glm/gtc/type_ptr.hpp>

namespace burnish {

void loadMatrices(const glm::mat4& projection, const glm::mat4& modelView) {
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(projection));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(modelView));
}

void setLighting(const Lighting& lighting, const Camera& camera) {
    glLightModelfv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(lighting.model.ambient));
    glLightModeli(GL_LIGHT_MODEL_LOCAL_VIEWER, lighting.model.localViewer);
    glLightModeli(GL_LIGHT_MODEL_TWO_SIDE, lighting.model.twoSided);
    GLenum name = GL_LIGHT0;
    for (const Light& light : lighting.lights) {
        setEnabled(name, light.enabled);
        glLoadMatrixf(glm::value_ptr(light.anchor == LightAnchor::World ? camera.computeViewMatrix() : glm::mat4(1)));
        for (const LightParameter& parameter : lightParameters) {
            glLightfv(name, parameter.glName, glm::value_ptr(parameter.getValue(light)));
        }
        ++name;
    }
}

void setCutaway(const Cutaway& cutaway, const Camera& camera) {
    setEnabled(GL_CLIP_PLANE0, cutaway.enabled);
    if (!cutaway.enabled) return;
    glLoadMatrixf(glm::value_ptr(camera.computeViewMatrix()));
    glClipPlane(GL_CLIP_PLANE0, glm::value_ptr(glm::dvec4(-cutaway.normal, cutaway.offset)));
}

void setSeparateSpecular(bool separate) {
    glLightModeli(GL_LIGHT_MODEL_COLOR_CONTROL_EXT, separate ? GL_SEPARATE_SPECULAR_COLOR_EXT : GL_SINGLE_COLOR_EXT);
}

void setShading(Shading shading) {
    static constexpr std::array<GLenum, 3> models{GL_FLAT, GL_SMOOTH, GL_PHONG_WIN};
    glShadeModel(models.at(static_cast<std::size_t>(shading)));
}

void setMaterial(const Material& material) {
    glDisable(GL_COLOR_MATERIAL);
    for (const Face face : {Face::Front, Face::Back}) {
        for (const SideParameter& parameter : sideParameters) {
            glMaterialfv(GLenum(face), parameter.glName, glm::value_ptr(parameter.getValue(material.side(face))));
        }
    }
    const ColorMaterial& tracking = material.colorMaterial;
    if (!tracking.enabled) return;
    glColor4fv(glm::value_ptr(tracking.color));
    glColorMaterial(GLenum(tracking.face), GLenum(tracking.mode));
    glEnable(GL_COLOR_MATERIAL);
}

}  // namespace burnish
