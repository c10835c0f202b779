#include "registry.h"

#include <QDomDocument>
#include <QFile>

namespace burnish::test {
namespace {

QList<QDomElement> findChildElements(const QList<QDomElement>& parents, const QString& tag) {
    QList<QDomElement> children;
    for (const QDomElement& parent : parents) {
        for (auto child = parent.firstChildElement(tag); !child.isNull(); child = child.nextSiblingElement(tag)) {
            children << child;
        }
    }
    return children;
}

Registry readRegistry() {
    QFile file(BURNISH_GL_REGISTRY);
    if (!file.open(QIODevice::ReadOnly)) qFatal("Cannot read %s", BURNISH_GL_REGISTRY);
    QDomDocument document;
    document.setContent(&file);
    const QList<QDomElement> root{document.documentElement()};

    QList<QDomElement> features = findChildElements(root, "feature");
    features.removeIf([](const QDomElement& feature) {
        return feature.attribute("name") != "GL_VERSION_1_0" && feature.attribute("name") != "GL_VERSION_1_1";
    });
    const QList<QDomElement> required = findChildElements(features, "require");
    Registry result;
    for (const QDomElement& element : findChildElements(required, "command"))
        result.commands[element.attribute("name")];
    for (const QDomElement& element : findChildElements(required, "enum"))
        result.enumerators[element.attribute("name")];

    QMap<QString, QList<GLenum>> groups;
    for (const QDomElement& element : findChildElements(findChildElements(root, "enums"), "enum")) {
        const auto enumerator = result.enumerators.find(element.attribute("name"));
        if (enumerator == result.enumerators.end()) continue;
        *enumerator = element.attribute("value").toUInt(nullptr, 0);
        for (const QString& group : element.attribute("group").split(',', Qt::SkipEmptyParts))
            groups[group] << *enumerator;
    }
    groups.remove("Boolean");

    for (const QDomElement& element : findChildElements(findChildElements(root, "commands"), "command")) {
        const auto command = result.commands.find(element.firstChildElement("proto").firstChildElement("name").text());
        if (command == result.commands.end()) continue;
        for (const QDomElement& parameter : findChildElements({element}, "param")) {
            command->append({parameter.firstChildElement("name").text(), groups.value(parameter.attribute("group"))});
        }
    }
    return result;
}

}  // namespace

const Registry& getGlRegistry() {
    static const Registry instance = readRegistry();
    return instance;
}

}  // namespace burnish::test
