#include "teaching/diagnostics/checks.h"

#include "document/material_edits.h"

#include <QLocale>

#include <set>

namespace burnish {

QString formatQuotedNames(QStringList names) {
    constexpr qsizetype maxNameCount = 3;
    constexpr qsizetype maxNameLength = 40;
    names.removeDuplicates();
    QStringList listed;
    for (const QString& name : names.mid(0, maxNameCount))
        listed << Diagnosis::tr("“%1”").arg(name.size() > maxNameLength ? name.left(maxNameLength) + u'…' : name);
    if (names.size() > maxNameCount) listed << Diagnosis::tr("%1 more").arg(names.size() - maxNameCount);
    return QLocale().createSeparatedList(listed);
}

QString formatMaterialNames(const Scene& scene, const QList<SideId>& sides) {
    QStringList names;
    for (const SideId& side : sides) names << scene.model.materials[side.material].name;
    return formatQuotedNames(names);
}

void changeSides(Scene& scene, const QList<SideId>& sides, const std::function<void(Side&)>& change) {
    std::set<SideId> distinct;
    for (const auto& [material, face] : sides)
        distinct.insert({material, scene.model.materials.at(material).linked ? Face::FrontAndBack : face});
    for (const auto& [index, face] : distinct)
        changeSides(scene.model.materials[index], face, [&](Side& side, Face) { change(side); });
}

}  // namespace burnish
