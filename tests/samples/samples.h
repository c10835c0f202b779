// Generators of small model files. Each model is a unit square that faces +Z, unless documented otherwise.
#pragma once

#include <QRgb>
#include <QTemporaryDir>
#include <QtEndian>

namespace burnish::test {

struct SampleFile {
    QString name;
    QByteArray content;
};
using SampleFiles = QList<SampleFile>;  // The first file is the one to open.

class SampleDirectory : public QTemporaryDir {
public:
    // Returns the first file's path.
    QString writeFiles(const SampleFiles& files) const;
    QByteArray readFile(const QString& name) const;
};

inline const QByteArray objVertices = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
inline const QByteArray objSquare = objVertices + "f 1 2 3 4\n";
inline const QByteArray objSquareWithUvs = objVertices + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
inline const QByteArray redMtl = "newmtl paint\nKd 0.8 0.1 0.1\n";
inline const QByteArray plyColorProperties = "property uchar red\nproperty uchar green\nproperty uchar blue\n";

template <class T>
QByteArray packLittleEndian(std::initializer_list<T> values) {
    QByteArray bytes(values.size() * sizeof(T), '\0');
    qToLittleEndian<T>(values.begin(), values.size(), bytes.data());
    return bytes;
}

// Returns the header of a 2 x 1 pixel TGA file.
QByteArray makeTgaHeader(bool isRunLengthEncoded);
QByteArray makeSamplePng(QRgb color = 0xff00c800);
// Returns an OBJ file that uses the material "paint", and its MTL library.
SampleFiles makeObjWithMtl(const QByteArray& mtl, const QByteArray& body = objSquare,
                           const QByteArray& library = "a.mtl", const QString& fileName = "a.mtl");
SampleFiles makeTexturedObj(const QByteArray& map, const QString& fileName);
QByteArray makePlyHeader(const QByteArray& encoding, qint64 vertexCount, int faceCount,
                         const QByteArray& extraProperties = {});
QByteArray makeBinaryStl(const QByteArray& header, quint32 declaredTriangleCount = 2);
// The arguments are JSON fragments: the material's members, the nodes, and additional members of the root.
QByteArray makeGltf(const QByteArray& material, const QByteArray& nodes = R"({"mesh": 0})",
                    const QByteArray& extraMembers = {});
// The square at twice the size, with integer attributes (KHR_mesh_quantization). `uri` is a JSON fragment, or empty.
QByteArray makeQuantizedGltf(const QByteArray& uri, const QByteArray& extraPositionMembers = {});
QByteArray makeQuantizedBuffer();
QByteArray makeGlb(QByteArray json, const QByteArray& body);
QByteArray makeCollada(const QByteArray& shader, const QByteArray& upAxis = "Y_UP",
                       const QByteArray& positions = "0 0 0 1 0 0 1 1 0 0 1 0");
QByteArray makeX3dShape(const QByteArray& appearance);
QByteArray makeX3d(const QByteArray& shapes);
// `vertices` contains lines of x y z.
QByteArray makeDxf(const QByteArray& vertices);
QByteArray makeFbx(const QByteArray& materialProperties, const QByteArray& settings = {},
                   const QByteArray& positions = "0,0,0,1,0,0,1,1,0,0,1,0");

}  // namespace burnish::test
