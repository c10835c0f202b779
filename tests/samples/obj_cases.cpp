#include "samples/cases.h"

#include <QStringEncoder>

namespace burnish::test {

void addObjGeometryCases() {
    const auto addObjCase = [](const char* name, const QByteArray& obj, const QByteArray& expected) {
        addCase(name, {{"a.obj", obj}}, expected);
    };
    addObjCase("no material", objSquare,
               expectedSquare + ',' + expectFront(R"("ambient": [0.2, 0.2, 0.2], "diffuse": [0.8, 0.8, 0.8])"));
    addObjCase("negative indices", objVertices + "f -4 -3 -2 -1\nv 9 9 9\n", expectedSquare);
    addObjCase("concave", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8\n",
               R"("area": 7)");
    addObjCase("dart", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4\n", R"("area": 4)");
    addObjCase("zero normals", objVertices + "vn 0 0 0\nf 1//1 2//1 3//1 4//1\n", expectedSquare);
    addObjCase("long normals", objVertices + "vn 0 3 4\nf 1//1 2//1 3//1\n", R"("normal": [0, 0.6, 0.8])");
    addObjCase("some normals", objVertices + "vn 0 0 1\nf 1 2 3\nf 1//1 3//1 4//1\n", expectedSquare);
    addObjCase("absent attributes", objVertices + "f 1/1/1 2/2/2 3/3/3 4/4/4\n", expectedSquare);
    addObjCase("georeferenced", "v 500000.1 9000000.2 0\nv 500000.6 9000000.2 0\nv 500000.6 9000000.7 0\nf 1 2 3\n",
               R"("area": 0.125, "origin": [500000, 9000000, 0])");
    const QByteArray georeferenced = "v " + georeferencedVertices.trimmed().replace("\n", "\nv ") + '\n';
    const QByteArray relativeFace = "f -4 -3 -2 -1\n";
    addObjCase("georeferenced after a zero", "v 0 0 0\n" + georeferenced + relativeFace, R"("area": 0.25)");
    addObjCase("georeferenced among zeros", QByteArray("v 0 0 0\n").repeated(20) + georeferenced + relativeFace,
               R"("area": 0.25)");
    addObjCase("georeferenced after a local object",
               objVertices.repeated(2000) + georeferenced.repeated(5000) + relativeFace, R"("area": 0.25)");
    addObjCase("degrees of longitude",
               "v -122.41940 37.77490 0\nv -122.41939 37.77490 0\nv -122.41938 37.77491 0.00001\nf 1 2 3\n",
               R"("facing": [0, -0.707, 0.707], "origin": [-122.419, 37.775, 0])");
    addObjCase("a distant outlier first", "v 9e8 9e8 9e8\n" + objVertices + relativeFace, expectedSquare);
    for (const char* name : {"no suffix", "scan.v2"}) {
        addCase(name,
                {{name, QByteArray("# solid, from a CAD program\n").repeated(20) + "mtllib a.mtl\nusemtl paint\n" +
                            objSquare},
                 {"a.mtl", "newmtl paint\nKd 0.5\n"}},
                expectedSquare + ',' + expectFront(R"("diffuse": [0.5, 0.5, 0.5])"));
    }
    addObjCase(
        "colours", "v 0 0 0 .1 .1 .9\nv 1 0 0 .1 .1 .9\nv 1 1 0 .1 .1 .9\nf 1 2 3\n",
        R"("color": [0.1, 0.1, 0.9, 1], "material": {"colorMaterial": {"enabled": true, "source": "vertexColors"}})");
    addObjCase("some colours, in bytes, with alpha", "v 0 0 0\nv 1 0 0 0 51 255 255\nv 1 1 0 0 0 0 255\nf 2 3 1\n",
               R"("area": 0.5, "color": [0, 0.2, 1, 1])");
    addObjCase("colours in bytes, none of them 0", "v 0 0 0 51 102 255\nv 1 0 0 9 9 9\nv 1 1 0 9 9 9\nf 1 2 3\n",
               R"("color": [0.2, 0.4, 1, 1])");
    addObjCase("all white, in bytes", "v 0 0 0 255 255 255\n", R"("material": {"colorMaterial": {"enabled": false}})");
    addObjCase("a number too small for a double", "v 0 0 1E-400\n", R"("points": 1)");
    // Two faces that meet at 22.6 degrees along their shared first edge.
    const QByteArray creaseObj = "v 0 0 0\nv 0 1 0\nv -5 0 -1\nv 5 0 -1\nusemtl a\nf 1 2 3\n%1\nf 2 1 4\n";
    const auto addCreaseCase = [&](const char* name, const char* separator, const QByteArray& normal) {
        addCase(name,
                {{"a.obj", "mtllib a.mtl\n" + QByteArray(creaseObj).replace("%1", separator)},
                 {"a.mtl", "newmtl a\nnewmtl b\n"}},
                R"("parts": 2, "normal": )" + normal);
    };
    addCreaseCase("smooth across materials", "usemtl b", "[0, 0, 1]");
    addCreaseCase("smooth across groups", "g east", "[0, 0, 1]");
    addCreaseCase("not smooth across objects", "o east", "[-0.196, 0, 0.981]");
    addObjCase("faces before their vertices", "f 1 2 3 4\n" + objVertices, expectedSquare);
    addObjCase("non-standard index syntax", objVertices + "f +1 2.0 3e0 -1\n", expectedSquare);
    addObjCase("face vertices of mixed forms", objVertices + "vt 0 0\nvt 1 1\nvn 0 0 1\nf 1/1/1 2 3/1\nf 1/1 3/1 4/2\n",
               expectedSquare + R"(, "lastUv": [1, 1])");
    addObjCase("an index beyond 32 bits", objVertices + "f 1 2 4294967299\n", R"("error": "line 5")");
    addObjCase("points only", objVertices, R"("triangles": 0, "points": 4)");
    addObjCase("lines", objVertices + "l 1 2 3 4\n", R"("triangles": 0, "lines": 3)");
    addObjCase("all kinds", objSquare + "l 1 3\np 2 4\n", R"("triangles": 2, "lines": 1, "points": 2)");
    addObjCase("a NaN", objSquare + "v nan 1.#INF -1.#IND\nf 1 2 5\n",
               expectedSquare + R"(, "warning": "not numbers")");
    addObjCase("non-standard syntax", "  v .0 +0 0 # a\r\tv 1e0 0 0\rv 1,0 1,0 0 1\rv 0 1. \\\r 0\r f 1 2\\\r3 04 # b",
               expectedSquare);
    addObjCase("misplaced sign", objSquare + "v 3.1+e2 0 0\n", expectedSquare + R"(, "warning": "malformed")");
    addObjCase("repeated groups", objVertices + "g a\nf 1 2 3\ng b\nf 1 2 3\ng a\nf 1 3 4\n",
               R"("parts": 2, "triangles": 3)");
    addObjCase(
        "polygons of all forms",
        objVertices +
            "vt 0 0\nvn 0 3 4\nf 1//1 2//1 3//1\nf 1/1 2/1 3/1 4/1\nf 1 2\nf 1/1/ 3/1/ 4/1/\nf 1 2/1 3/1/1\nf 1 2 3\n",
        R"("triangles": 6, "lines": 1, "area": 3, "normal": [0, 0.6, 0.8])");
    addObjCase("many faces", objVertices + QByteArray("f 1 2 3\nf 1 2 3 4\n").repeated(500),
               R"("triangles": 1500, "area": 750)");
    addObjCase("a Git LFS pointer", "version https://git-lfs.github.com/spec/v1\nsize 12\n", R"("error": "LFS")");
    addObjCase("index out of range", objVertices + "f 1 2 99\n",
               R"("error": "line 5: there is no vertex with the index 99")");
    addObjCase("index before the start", objVertices + "f 1 2 -9\n", R"("error": "line 5")");
    addObjCase("truncated data", objVertices + "v 1 2", R"("error": "line 5")");
    addObjCase("empty", "", R"("error": "empty")");
    addObjCase("a web page", "<html>404</html>\n", R"("error": "no vertices")");
}

void addObjMaterialCases() {
    addCase("plain",
            makeObjWithMtl("newmtl paint\nKa .1 .2 .3\nKd .8 .1 .1\nKs .5 .4 .3\nKe .05 0 0\nNs 40\nillum 2\n"),
            expectFront(R"("ambient": [0.1, 0.2, 0.3], "diffuse": [0.8, 0.1, 0.1, 1], "specular": [0.5, 0.4, 0.3],
    "emission": [0.05, 0, 0], "shininess": 40)"));
    addCase("one-number colour", makeObjWithMtl("newmtl paint\nKd 0.5\n"),
            expectFront(R"("diffuse": [0.5, 0.5, 0.5, 1])"));
    addCase("indented", makeObjWithMtl("  newmtl other\n    Kd 0 0 1\n  newmtl paint\n    Kd 0.8 0.1 0.1\n"),
            expectedRed);
    addCase("capitals and commas", makeObjWithMtl("NEWMTL paint\nKD 0,8 0,1 0,1 # red\n"), expectedRed);
    addCase("d overrides Tr", makeObjWithMtl(redMtl + "d 1\nTr 1\n"), expectedRed);
    addCase("d", makeObjWithMtl(redMtl + "d 0.25\n"), expectFront(R"("diffuse": [0.8, 0.1, 0.1, 0.25])"));
    addCase("Tr", makeObjWithMtl(redMtl + "Tr 0.25\n"), expectFront(R"("diffuse": [0.8, 0.1, 0.1, 0.75])"));
    addCase("no highlight", makeObjWithMtl(redMtl + "Ks 1 1 1\nillum 1\n"), expectFront(R"("specular": [0, 0, 0])"));
    addCase("MeshLab's", makeObjWithMtl(redMtl + "Ks 1 1 1\nTr 1\nillum 2\nNs 0\n"),
            expectFront(R"("diffuse": [0.8, 0.1, 0.1, 1], "specular": [0, 0, 0], "shininess": 0)"));
    addCase("no exponent", makeObjWithMtl(redMtl + "Ks 0.5\n"),
            expectFront(R"("specular": [0.5, 0.5, 0.5], "shininess": 32)"));
    addCase("invisible", makeObjWithMtl(redMtl + "d 0\n"), R"("warning": "cannot be seen")");
    addCase("a list, continued", makeObjWithMtl("newmtl paint\nKd 0.8, \\\n 0.1, 0.1\n"), expectedRed);
    addCase("bytes", makeObjWithMtl("newmtl paint\nKd 204 25.5 25.5\n"), expectedRed + R"(, "warning": "255")");
    addCase("a word for a colour", makeObjWithMtl("newmtl paint\nKd red\n"), R"("warning": "Kd red")");
    addCase("no-break spaces", makeObjWithMtl("newmtl paint\nKd\u00a00.5\n"), R"("warning": "no-break")");
    addCase("a comment after a name", makeObjWithMtl("newmtl paint # glossy\nKd 0.8 0.1 0.1\n"), expectedRed);
    addCase("names in a legacy encoding",
            {{"a.obj", "mtllib a.mtl\nusemtl \xB2\n" + objSquare}, {"a.mtl", "newmtl \xB1\nKd 0\nnewmtl \xB2\nKd 1\n"}},
            expectFront(R"("diffuse": [1, 1, 1, 1])"));
    addCase("libraries without a suffix",
            makeObjWithMtl(redMtl, objSquare, "one two", "two") << SampleFile{"one", "newmtl x"}, expectedRed);
    addCase("a library named twice", makeObjWithMtl(redMtl, objSquare, "a.mtl A.MTL a.mtl"), expectedRed);
    addCase("an opacity that is not a number", makeObjWithMtl(redMtl + "d nan\n", "v 0 0 0 1 0 0\n"),
            R"("color": [1, 0, 0, 1])");
    addCase("exponent over 128", makeObjWithMtl(redMtl + "Ks 1 1 1\nNs 900\n"),
            expectFront(R"("shininess": 128)") + R"(, "warning": "128")");
}

void addObjTextureCases() {
    addCase("options", makeTexturedObj("-s 2 3 -o 0.5 0.25 -clamp on -bm 1 my leaf.png", "my leaf.png"),
            expectedTexture + R"(, "wrap": "clamp", "uvTransform": [[2, 0], [0, 3], [0.5, 0.25]])");
    addCase("options last", makeTexturedObj("a - b.png -s 2 3", "a - b.png"), expectedTexture);
    addCase("converted", makeTexturedObj("leaf.tga", "leaf.png"), expectedTexture + R"(, "warning": "stands in")");
    addCase("backslashes", makeTexturedObj(R"(maps\leaf.png)", "maps/leaf.png"), expectedTexture);
    addCase("letter case", makeTexturedObj("Maps/LEAF.PNG", "maps/leaf.png"), expectedTexture);
    const QByteArray expectedRelocatedTexture = expectedTexture + R"(, "warning": "is used instead")";
    addCase("author's drive", makeTexturedObj(R"(C:\Users\me\My Maps\leaf.png)", "leaf.png"), expectedRelocatedTexture);
    addCase("author's home", makeTexturedObj("/home/nobody/model/maps/leaf.png", "maps/leaf.png"),
            expectedRelocatedTexture);
    addCase("conventional directory", makeTexturedObj("leaf.png", "Textures/leaf.png"), expectedRelocatedTexture);
    addCase("quoted", makeTexturedObj(R"("a leaf.png")", "a leaf.png"), expectedTexture);
    addCase("decomposed accent", makeTexturedObj("caf\u00e9.png", "cafe\u0301.png"), expectedTexture);
    addCase("Latin-1 accent", makeTexturedObj("caf\xE9.png", "caf\u00e9.png"), expectedTexture);
    addCase("Latin-1 accent, no such file", makeTexturedObj("caf\xE9.png", "cafe.png"),
            R"("material": {"textureFound": false}, "warning": "caf")");
    addCase("wrong suffix", makeTexturedObj("leaf.jpg", "leaf.jpg"), expectedTexture);
    addCase("beside its library",
            makeObjWithMtl("newmtl paint\nmap_Kd leaf.png", objSquareWithUvs, "lib/a.mtl", "lib/a.mtl")
                << SampleFile{"lib/leaf.png", makeSamplePng()},
            expectedTexture);
    const auto makeTgaSample = [](bool isRunLengthEncoded, const QByteArray& pixels) {
        return makeTexturedObj("b.tga", "leaf.png")
               << SampleFile{"b.tga", makeTgaHeader(isRunLengthEncoded) + QByteArray::fromHex(pixels)};
    };
    const QByteArray expectedTruncated = R"("material": {"textureFound": false}, "warning": "cut short")";
    addCase("TGA", makeTgaSample(false, "00c800 0000c8"), expectedTexture);
    addCase("TGA, truncated", makeTgaSample(false, "00c800 0000"), expectedTruncated);
    addCase("run-length TGA", makeTgaSample(true, "81 00c800"), expectedTexture);
    addCase("run-length TGA, truncated", makeTgaSample(true, "80 00c800"), expectedTruncated);
    addCase("PNG named as TGA", makeTexturedObj("leaf.tga", "leaf.tga"), expectedTexture);
    addCase("a scale that is not a number", makeTexturedObj("-s nan 1e99 leaf.png", "leaf.png"),
            expectedTexture + R"(, "uvTransform": [[1, 0], [0, 1], [0, 0]])");
    addCase("a path of 100,000 directories",
            makeTexturedObj(QByteArray("a/").repeated(100'000) + "leaf.png", "leaf.png"), expectedRelocatedTexture);
    addCase("missing", makeTexturedObj("gone.png", "leaf.png"),
            R"("material": {"textureFound": false}, "missingFiles": ["gone.png"], "warning": "gone.png")");
    addCase("not an image", makeTexturedObj("a.mtl", "leaf.png"),
            R"("material": {"textureFound": false}, "warning": "image")");
}

}  // namespace burnish::test
