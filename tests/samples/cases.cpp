#include "samples/cases.h"

namespace burnish::test {
namespace {

QList<ImportCase>& getCaseTable() {
    static QList<ImportCase> table;
    return table;
}

}  // namespace

void addCase(const char* name, const SampleFiles& files, const QByteArray& expected) {
    getCaseTable().append({name, files, expected});
}

const QList<ImportCase>& getImportCases() {
    QList<ImportCase>& table = getCaseTable();
    if (!table.isEmpty()) return table;
    for (const auto& [group, addGroupCases] : {std::pair{"ObjGeometry", &addObjGeometryCases},
                                               {"ObjMaterial", addObjMaterialCases},
                                               {"ObjTexture", addObjTextureCases},
                                               {"Ply", addPlyCases},
                                               {"Stl", addStlCases},
                                               {"Off", addOffCases},
                                               {"Gltf", addGltfCases},
                                               {"Collada", addColladaCases},
                                               {"X3d", addX3dCases},
                                               {"Fbx", addFbxCases},
                                               {"Dxf", addDxfCases}}) {
        qsizetype caseIndex = table.size();
        for (addGroupCases(); caseIndex < table.size(); ++caseIndex)
            table[caseIndex].name.prepend(QByteArray(group) + ": ");
    }
    return table;
}

}  // namespace burnish::test
