#include "document/shape_names.h"

#include <QCoreApplication>
#include <QHash>

namespace burnish {

void translateShapeNames(Model& model) {
    if (model.source.shape.isEmpty()) return;
    const QHash<QString, QString> names{{"Surface", QCoreApplication::translate("Shape", "Surface")},
                                        {"Rim", QCoreApplication::translate("Shape", "Rim")},
                                        {"Base", QCoreApplication::translate("Shape", "Base")}};
    for (Material& material : model.materials) {
        if (material.imported && material.name == material.imported->name)
            material.name = names.value(material.name, material.name);
    }
}

}  // namespace burnish
