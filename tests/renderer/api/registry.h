// The commands and enumerators of OpenGL 1.0 and 1.1, read from the Khronos registry (gl.xml).
#pragma once

#include <burnish/gl.h>
#include <QList>
#include <QMap>
#include <QString>

namespace burnish::test {

struct RegistryParameter {
    QString name;
    QList<GLenum> enumValues;  // Empty unless the parameter is an enumerator.
};

struct Registry {
    QMap<QString, QList<RegistryParameter>> commands;
    QMap<QString, GLenum> enumerators;
};

const Registry& getGlRegistry();

}  // namespace burnish::test
