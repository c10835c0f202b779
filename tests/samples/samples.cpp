#include "samples/samples.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace burnish::test {

QString SampleDirectory::writeFiles(const SampleFiles& files) const {
    for (const auto& [name, content] : files) {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        QFile file(filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
            qFatal("Cannot write a sample file");
    }
    return filePath(files.first().name);
}

QByteArray SampleDirectory::readFile(const QString& name) const {
    QFile file(filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray makeTgaHeader(bool isRunLengthEncoded) {
    return QByteArray::fromHex("0000" + QByteArray(isRunLengthEncoded ? "0a" : "02") +
                               "0000000000 00000000 02000100 1800");
}

QByteArray makeSamplePng(QRgb color) {
    QImage image(3, 5, QImage::Format_ARGB32);
    image.fill(color);
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

SampleFiles makeObjWithMtl(const QByteArray& mtl, const QByteArray& body, const QByteArray& library,
                           const QString& fileName) {
    return {{"a.obj", "mtllib " + library + "\nusemtl paint\n" + body}, {fileName, mtl}};
}

SampleFiles makeTexturedObj(const QByteArray& map, const QString& fileName) {
    return makeObjWithMtl("newmtl paint\nKd 1 1 1\nmap_Kd " + map + '\n', objSquareWithUvs)
           << SampleFile{fileName, makeSamplePng()};
}

QByteArray makePlyHeader(const QByteArray& encoding, qint64 vertexCount, int faceCount,
                         const QByteArray& extraProperties) {
    QByteArray header = "ply\nformat " + encoding + " 1.0\nelement vertex " + QByteArray::number(vertexCount) +
                        "\nproperty float x\nproperty float y\nproperty float z\n" + extraProperties;
    if (faceCount > 0)
        header += "element face " + QByteArray::number(faceCount) + "\nproperty list uchar int vertex_indices\n";
    return header + "end_header\n";
}

QByteArray makeBinaryStl(const QByteArray& header, quint32 declaredTriangleCount) {
    const QByteArray attributes(2, '\0');
    return header.leftJustified(80) + packLittleEndian({declaredTriangleCount}) +
           packLittleEndian<float>({0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0}) + attributes +
           packLittleEndian<float>({0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0}) + attributes;
}

QByteArray makeGltf(const QByteArray& material, const QByteArray& nodes, const QByteArray& extraMembers) {
    const QByteArray positions = packLittleEndian<float>({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0});
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes + R"(],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"name": "paint")" +
           (material.isEmpty() ? "" : ", ") + material + R"(}],
        "buffers": [{"byteLength": 72, "uri": "data:application/octet-stream;base64,)" +
           positions.toBase64() + R"("}],
        "bufferViews": [{"buffer": 0, "byteLength": 72, "byteStride": 12}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
                      {"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC2"}])" +
           (extraMembers.isEmpty() ? "" : ", ") + extraMembers + '}';
}

QByteArray makeQuantizedGltf(const QByteArray& uri, const QByteArray& extraPositionMembers) {
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
        "extensionsUsed": ["KHR_mesh_quantization"], "extensionsRequired": ["KHR_mesh_quantization"],
        "nodes": [{"mesh": 0, "scale": [0.001, 0.001, 0.001]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}]}],
        "buffers": [{"byteLength": 80)" +
           (uri.isEmpty() ? "" : R"(, "uri": )" + uri) + R"(}],
        "bufferViews": [{"buffer": 0, "byteLength": 64, "byteStride": 16},
                        {"buffer": 0, "byteOffset": 64, "byteLength": 16}],
        "accessors": [{"bufferView": 0, "componentType": 5122, "count": 4, "type": "VEC3")" +
           extraPositionMembers + R"(},
            {"bufferView": 0, "byteOffset": 8, "componentType": 5120, "normalized": true, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 12, "componentType": 5123, "normalized": true, "count": 4, "type": "VEC2"},
            {"bufferView": 1, "componentType": 5121, "count": 6, "type": "SCALAR"}]})";
}

// Layout: the vertices, the indices, and then the position (3000, 1000, 0).
QByteArray makeQuantizedBuffer() {
    QByteArray bytes;
    for (const auto& [x, y] : {std::pair<qint16, qint16>{-1000, -1000}, {1000, -1000}, {1000, 1000}, {-1000, 1000}}) {
        bytes += packLittleEndian<qint16>({x, y, 0, 0}) + packLittleEndian<qint8>({0, -96, 127, 0}) +
                 packLittleEndian<quint16>({16384, 65535});
    }
    return bytes + packLittleEndian<quint8>({0, 1, 2, 0, 2, 3, 0, 0}) + packLittleEndian<qint16>({3000, 1000, 0, 0});
}

QByteArray makeGlb(QByteArray json, const QByteArray& body) {
    json.append(-json.size() & 3, ' ');
    const auto packUint32 = [](qsizetype value) { return packLittleEndian({static_cast<quint32>(value)}); };
    const QByteArray chunks = packUint32(json.size()) + "JSON" + json + packUint32(body.size()) + "BIN" + '\0' + body;
    return "glTF" + packUint32(2) + packUint32(12 + chunks.size()) + chunks;
}

QByteArray makeCollada(const QByteArray& shader, const QByteArray& upAxis, const QByteArray& positions) {
    return R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><up_axis>)" +
           upAxis + R"(</up_axis></asset>
<library_effects><effect id="fx"><profile_COMMON><technique sid="t">)" +
           shader + R"(</technique></profile_COMMON></effect></library_effects>
<library_materials><material id="paint" name="paint"><instance_effect url="#fx"/></material></library_materials>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="pa" count="12">)" +
           positions + R"(</float_array>
<technique_common><accessor source="#pa" count="4" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="2" material="m"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2 0 2 3</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"><bind_material><technique_common>
<instance_material symbol="m" target="#paint"/>
</technique_common></bind_material></instance_geometry></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
}

QByteArray makeX3dShape(const QByteArray& appearance) {
    return "<Shape><Appearance>" + appearance + R"(</Appearance><IndexedFaceSet coordIndex="0 1 2 3 -1">
        <Coordinate point="0 0 0 1 0 0 1 1 0 0 1 0"/></IndexedFaceSet></Shape>)";
}

QByteArray makeX3d(const QByteArray& shapes) {
    return R"(<?xml version="1.0" encoding="UTF-8"?><X3D profile="Full" version="3.3"><Scene>)" + shapes +
           "</Scene></X3D>";
}

QByteArray makeDxf(const QByteArray& vertices) {
    const QByteArrayList numbers = vertices.simplified().split(' ');
    QByteArray text = "  0\nSECTION\n  2\nENTITIES\n  0\n3DFACE\n  8\nsite\n";
    for (qsizetype i = 0; i < numbers.size(); ++i)
        text += ' ' + QByteArray::number(10 * (i % 3 + 1) + i / 3) + '\n' + numbers[i] + '\n';
    return text + "  0\nENDSEC\n  0\nEOF\n";
}

QByteArray makeFbx(const QByteArray& materialProperties, const QByteArray& settings, const QByteArray& positions) {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
)" + settings +
           R"(
    }
}
Objects:  {
    Geometry: 1, "Geometry::square", "Mesh" {
        Vertices: *12 {
            a: )" +
           positions + R"(
        }
        PolygonVertexIndex: *4 {
            a: 0,1,2,-4
        }
        LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 {
                a: 0
            }
        }
        Layer: 0 {
            LayerElement:  {
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }
        }
    }
    Model: 2, "Model::square", "Mesh" {
        Version: 232
    }
    Material: 3, "Material::paint", "" {
        ShadingModel: "phong"
        Properties70:  {
)" + materialProperties +
           R"(
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",3,2
}
)";
}

}  // namespace burnish::test
