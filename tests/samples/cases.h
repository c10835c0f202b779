// Table of import test cases: the input files and the expected result of opening them.
#pragma once

#include "samples/samples.h"

namespace burnish::test {

struct ImportCase {
    QByteArray name;
    SampleFiles files;
    QByteArray expected;
};

const QList<ImportCase>& getImportCases();

// The remaining declarations are for the files that populate the table.

// `expected` contains members of `burnish info --json`. Numbers have a tolerance of 0.002, and an array of numbers may
// be a prefix of the actual array. These additional members are supported:
//   error        opening fails, and the message contains the file name and this text
//   warning      a warning contains this text; without this member there must be no warning
//   material     the first material
//   facing       the first triangle's geometric normal, after its transform
//   normal, color   attributes of the first vertex
//   origin, lastUv, uvTransform, wrap
void addCase(const char* name, const SampleFiles& files, const QByteArray& expected);

void addObjGeometryCases();
void addObjMaterialCases();
void addObjTextureCases();
void addPlyCases();
void addStlCases();
void addOffCases();
void addGltfCases();
void addColladaCases();
void addX3dCases();
void addFbxCases();
void addDxfCases();

inline const QByteArray expectedRed = R"("material": {"name": "paint", "front": {"diffuse": [0.8, 0.1, 0.1, 1]}})";
inline const QByteArray expectedSquare = R"("triangles": 2, "area": 1, "facing": [0, 0, 1], "normal": [0, 0, 1])";
// A square of area 0.25 whose coordinates exceed float precision, as four lines of x y z.
inline const QByteArray georeferencedVertices =
    "500000.1 9000000.2 0\n500000.6 9000000.2 0\n500000.6 9000000.7 0\n500000.1 9000000.7 0\n";
inline const QByteArray expectedTexture = R"("material": {"textureFound": true})";

inline QByteArray expectFront(const QByteArray& members) { return R"("material": {"front": {)" + members + "}}"; }

}  // namespace burnish::test
