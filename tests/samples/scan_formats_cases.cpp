#include "samples/cases.h"

#include <bit>

namespace burnish::test {

void addPlyCases() {
    const auto addPlyCase = [](const char* name, const QByteArray& ply, const QByteArray& expected) {
        addCase(name, {{"a.ply", ply}}, expected);
    };
    const QByteArray binaryHeader = makePlyHeader("binary_little_endian", 3, 1);
    const QByteArray face = '\3' + packLittleEndian({0, 1, 2});
    const QByteArray triangle = "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
    const QByteArray expectedTriangle = R"("triangles": 1, "area": 0.5, "facing": [0, 0, 1])";
    addPlyCase("no material", makePlyHeader("ascii", 3, 1) + triangle,
               expectFront(R"("diffuse": [0.8, 0.8, 0.8], "specular": [0, 0, 0])"));
    addPlyCase(
        "data starts with a newline",
        binaryHeader + packLittleEndian<float>({std::bit_cast<float>(0x3000000A), 0, 0, 1, 0, 0, 0, 1, 0}) + face,
        expectedTriangle);
    addPlyCase(
        "CRLF header",
        QByteArray(binaryHeader).replace('\n', "\r\n") + packLittleEndian<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}) + face,
        expectedTriangle);
    addPlyCase("big-endian",
               makePlyHeader("binary_big_endian", 3, 1).replace("float", "short").replace(" int ", " uchar ") +
                   QByteArray::fromHex("000000000000 000100000000 000000010000 03000102"),
               expectedTriangle);
    addPlyCase("georeferenced doubles",
               QByteArray(binaryHeader).replace("float", "double") +
                   packLittleEndian<double>({5e5, 9000000.2, 0, 5e5 + 1, 9000000.2, 0, 5e5, 9000000.7, 0}) + face,
               R"("area": 0.25)");
    const QByteArray georeferenced = makePlyHeader("ascii", 5, 1) + "0 0 0\n" + georeferencedVertices + "4 1 2 3 4\n";
    addPlyCase("georeferenced after a zero", georeferenced, R"("area": 0.25)");
    addCase("no suffix", {{"scan", georeferenced}}, R"("area": 0.25)");
    addPlyCase("georeferenced doubles after an outlier",
               makePlyHeader("binary_little_endian", 4, 1).replace("float", "double") +
                   packLittleEndian<double>({1, 2, 3, 5e5, 9000000.2, 0, 5e5 + 1, 9000000.2, 0, 5e5, 9000000.7, 0}) +
                   '\3' + packLittleEndian({1, 2, 3}),
               R"("area": 0.25)");
    addPlyCase(
        "unknown element",
        makePlyHeader("ascii", 3, 1).replace("element vertex", "element camera 1\nproperty float f\nelement vertex") +
            "35\n" + triangle,
        expectedTriangle);
    addPlyCase(
        "two colours at one position",
        makePlyHeader("ascii", 6, 2, plyColorProperties) +
            "1 1 0 255 0 0\n2 0 0 255 0 0\n2 2 0 255 0 0\n1 1 0 0 0 255\n0 2 0 0 0 255\n0 0 0 0 0 255\n3 0 1 2\n3 "
            "3 4 5\n",
        R"("triangles": 2, "vertices": 6, "color": [1, 0, 0, 1])");
    addPlyCase("point cloud",
               makePlyHeader("ascii", 3, 0, plyColorProperties) + "0 0 0 255 0 0\n1 0 0 0 255 0\n0 1 0 0 0 255\n",
               R"("triangles": 0, "points": 3, "color": [1, 0, 0, 1])");
    const auto makePlyWithFaceProperties = [](const QByteArray& properties) {
        return makePlyHeader("ascii", 4, 2).replace("end_header", properties + "end_header") +
               "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
    };
    addPlyCase("face colours", makePlyWithFaceProperties(plyColorProperties) + "3 0 1 2 255 51 0\n3 0 2 3 0 0 255\n",
               R"("vertices": 6, "color": [1, 0.2, 0, 1])");
    addPlyCase("a texture seam",
               makePlyWithFaceProperties("property list uchar float texcoord\n") +
                   "3 0 1 2 6 0 0 1 0 1 1\n3 0 2 3 6 0.5 0 1 1 0 1\n",
               R"("vertices": 5, "area": 1)");
    const QByteArray vertices = "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
    addPlyCase("strips",
               makePlyHeader("ascii", 4, 0, "element tristrips 1\nproperty list int int vertex_indices\n") + vertices +
                   "8 0 1 3 2 -1 0 1 2\n",
               R"("triangles": 3, "area": 1.5, "vertices": 4, "facing": [0, 0, 1])");
    addPlyCase("edges",
               makePlyHeader("ascii", 4, 0, "element edge 2\nproperty int vertex1\nproperty int vertex2\n") + vertices +
                   "0 1\n1 2\n",
               R"("lines": 2, "points": 0)");
    addPlyCase(
        "faces first",
        makePlyHeader("ascii", 4, 0)
                .replace("element vertex", "element face 1\nproperty list uchar int vertex_index\nelement vertex") +
            "4 0 1 2 3\n" + vertices,
        expectedSquare);
    addPlyCase("diffuse colours",
               makePlyHeader("ascii", 1, 0, QByteArray(plyColorProperties).replace("uchar ", "uchar diffuse_")) +
                   "0 0 0 255 51 0\n",
               R"("color": [1, 0.2, 0, 1])");
    addPlyCase(
        "normals, texture coordinates and 16-bit colours",
        makePlyHeader("ascii", 3, 1,
                      "property float nx\nproperty float ny\nproperty float nz\nproperty float s\nproperty float t\n" +
                          QByteArray(plyColorProperties).replace("uchar", "ushort")) +
            "0 0 0 0 3 4 0 0 65535 13107 0\n1 0 0 0 0 1 1 0 0 0 0\n0 1 0 0 0 1 0.25 0.5 0 0 0\n3 0 1 2\n",
        R"("normal": [0, 0.6, 0.8], "lastUv": [0.25, 0.5], "color": [1, 0.2, 0, 1])");
    addPlyCase(
        "a material",
        makePlyHeader("ascii", 1, 0,
                      "element material 1\n" + QByteArray(plyColorProperties).replace("uchar ", "uchar diffuse_") +
                          "property float specular_red\nproperty float specular_power\n") +
            "0 0 0\n255 51 0 0.5 40\n",
        expectFront(R"("diffuse": [1, 0.2, 0, 1], "specular": [0.5, 0, 0], "shininess": 40)"));
    addPlyCase("a second list of vertices",
               makePlyHeader("ascii", 1, 0, "element vertex 3\nproperty float x\n") + "0 0 0\n1\n2\n3\n",
               R"("points": 1)");
    addPlyCase("no positions", makePlyHeader("ascii", 1, 0).replace("float ", "float n") + "0 0 0\n",
               R"("error": "no geometry")");
    addPlyCase("list omitted", makePlyHeader("ascii", 2, 0, "property list uchar int near\n") + "0 0 0\n1 0 0\n",
               R"("points": 2)");
    addPlyCase(
        "lists, all on one line",
        makePlyHeader("ascii", 200'000, 0, "property list uchar int near\n") + QByteArray("1 2 3 0 ").repeated(200'000),
        R"("points": 200000)");
    addPlyCase("many empty elements",
               makePlyHeader("ascii", 1, 0, QByteArray("element face 900000\n").repeated(30'000)) + "0 0 0" +
                   QByteArray(900'000, ' '),
               R"("points": 1)");
    addPlyCase("truncated data", makePlyHeader("binary_little_endian", 1000, 500) + QByteArray(100, '\0'),
               R"("error": "cut short")");
    addPlyCase("truncated face list", makePlyHeader("ascii", 3, 2) + triangle + "3 0 1", R"("error": "cut short")");
    addPlyCase("count beyond the file", makePlyHeader("ascii", 2'000'000'000, 1) + "0 0 0\n",
               R"("error": "cut short")");
    addPlyCase("index out of range", makePlyHeader("ascii", 3, 1) + "0 0 0\n1 0 0\n0 1 0\n3 0 1 7\n",
               R"("error": "vertex")");
}

void addStlCases() {
    const QByteArray text =
        "SOLID a\nFACET NORMAL 0 0 1\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 1 0 0\nVERTEX 0 1 "
        "0\nENDLOOP\nENDFACET\nENDSOLID a\n";
    addCase("binary named solid", {{"a.stl", makeBinaryStl("solid part")}},
            expectedSquare + R"(, "vertices": 4,)" +
                expectFront(R"("diffuse": [0.8, 0.8, 0.8, 1], "specular": [0, 0, 0])"));
    addCase("binary with no suffix", {{"part", makeBinaryStl("g 1")}}, expectedSquare);
    addCase("trailing bytes", {{"a.stl", makeBinaryStl("solid part") + "\r\n"}}, expectedSquare);
    addCase("zero triangle count", {{"a.stl", makeBinaryStl("part", 0)}}, expectedSquare);
    addCase("capitals", {{"A.STL", text}}, R"("triangles": 1, "area": 0.5)");
    addCase("two solids and a byte-order mark", {{"a.stl", "\xEF\xBB\xBF" + text + text}}, R"("triangles": 2)");
    const QByteArray georeferenced =
        "solid\nvertex " + georeferencedVertices.trimmed().replace("\n", "\nvertex ") + "\nendloop\nendsolid\n";
    addCase("georeferenced after zeros",
            {{"a.stl", "solid\n" + QByteArray("vertex 0 0 0\n").repeated(2) + "endloop\n" + georeferenced}},
            R"("area": 0.25)");
    addCase("no suffix", {{"part", georeferenced}}, R"("area": 0.25)");
    addCase("many solids on one line", {{"a.stl", text.simplified().append(' ').repeated(30'000)}},
            R"("triangles": 30000)");
    addCase("no end", {{"a.stl", text.chopped(11)}}, R"("triangles": 1, "warning": "cut short")");
    addCase("truncated text", {{"a.stl", text.left(60)}}, R"("error": "")");
    addCase("count beyond the file", {{"a.stl", makeBinaryStl("part", 4'000'000'000)}}, R"("error": "cut short")");
}

void addOffCases() {
    addCase("plain", {{"a.off", "OFF\n4 1 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n4 0 1 2 3\n"}},
            expectedSquare + ',' + expectFront(R"("diffuse": [0.8, 0.8, 0.8, 1])"));
    const QByteArray vertices = "0 0 0\n1 0 0\n1 1 0\n0 1 0\n";
    addCase("counts adjacent to the keyword", {{"a.off", "OFF4 1 0\n# a comment\n" + vertices + "4 0 1 2 3\n"}},
            expectedSquare);
    addCase("georeferenced after a zero", {{"a.off", "OFF\n5 1 0\n0 0 0\n" + georeferencedVertices + "4 1 2 3 4\n"}},
            R"("area": 0.25)");
    addCase("ten vertices in a face", {{"a.off", "OFF\n4 1 0\n" + vertices + "10 0 0 0 1 1 2 2 3 3 3\n"}},
            R"("area": 1)");
    addCase("face colours", {{"a.off", "OFF\n4 1 0\n" + vertices + "4 0 1 2 3 255 51 0\n"}},
            R"("color": [1, 0.2, 0, 1])");
    addCase("vertex colours", {{"a.off", "COFF\n1 0 0\n0 0 0 1.0 0.2 0 1\n"}}, R"("color": [1, 0.2, 0, 1])");
    addCase("faces missing", {{"a.off", "OFF\n4 9 0\n" + vertices + "4 0 1 2 3\n"}}, R"("error": "cut short")");
    addCase("index out of range", {{"a.off", "OFF\n4 1 0\n" + vertices + "3 0 1 9\n"}}, R"("error": "vertex")");
    addCase("count beyond the file", {{"a.off", "OFF\n2000000000 1 0\n0 0 0\n"}}, R"("error": "")");
    addCase("truncated data", {{"a.off", "OFF\n400 100 0\n0 0 0\n1 0 0\n"}}, R"("error": "")");
}

}  // namespace burnish::test
