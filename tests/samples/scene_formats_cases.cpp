#include "samples/cases.h"

namespace burnish::test {

void addGltfCases() {
    const auto addGltfCase = [](const char* name, const QByteArray& content, const QByteArray& expected) {
        addCase(name, {{"a.gltf", content}}, expected);
    };
    const auto makePbrJson = [](const QByteArray& members) { return R"("pbrMetallicRoughness": {)" + members + '}'; };
    const auto makeImageJson = [](const QByteArray& uri) {
        return R"("textures": [{"source": 0}], "images": [{"uri": ")" + uri + R"("}])";
    };
    const QByteArray translucentRed = makePbrJson(R"("baseColorFactor": [1, 0, 0, 0.2], "metallicFactor": 0)");
    const QByteArray texturedMaterial = makePbrJson(R"("baseColorTexture": {"index": 0})");
    const QByteArray node = R"({"mesh": 0})";
    const QByteArray embedded = makeImageJson("data:image/png;base64," + makeSamplePng().toBase64());
    addGltfCase("opaque", makeGltf(translucentRed), expectFront(R"("diffuse": [1, 0, 0, 1], "specular": [0, 0, 0])"));
    addGltfCase("blend", makeGltf(translucentRed + R"(, "alphaMode": "BLEND")"),
                expectFront(R"("diffuse": [1, 0, 0, 0.2])"));
    addGltfCase("mask", makeGltf(translucentRed + R"(, "alphaMode": "MASK", "alphaCutoff": 0.1)"),
                R"("material": {"alphaMode": "mask", "alphaCutoff": 0.5, "front": {"diffuse": [1, 0, 0, 1]}})");
    addGltfCase("polished metal", makeGltf(makePbrJson(R"("baseColorFactor": [1, 0.214, 0, 1], "roughnessFactor": 0)")),
                expectFront(R"("diffuse": [0.4, 0.2, 0], "specular": [1, 0.5, 0], "shininess": 128)"));
    addGltfCase("no material", makeGltf(translucentRed).replace(R"(, "material": 0)", ""),
                expectFront(R"("diffuse": [0.8, 0.8, 0.8, 1])"));
    addGltfCase("byte-order mark", "\xEF\xBB\xBF" + makeGltf({}), expectedSquare);
    addGltfCase("mirrored", makeGltf({}, R"({"mesh": 0, "scale": [-1, 1, 1]})"), expectedSquare);
    addGltfCase(
        "instances",
        makeGltf({}, R"({"mesh": 0, "children": [1]}, {"mesh": 0, "translation": [2, 0, 0], "scale": [2, 2, 2]})"),
        R"("triangles": 4, "area": 5, "size": [4, 2, 0])");
    addGltfCase("far away", makeGltf({}, R"({"mesh": 0, "translation": [0, 90000000, 0]})"), R"("size": [1, 1, 0])");
    addGltfCase("embedded image", makeGltf(texturedMaterial, node, embedded),
                expectedTexture + R"(, "uvTransform": [[1, 0], [0, 1], [0, 0]])");
    addGltfCase("texture transform",
                makeGltf(makePbrJson(R"("baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform":
    {"offset": [0.25, 0.5], "scale": [2, 3], "rotation": 1.5707963}}})"),
                         node, embedded + R"(, "extensionsUsed": ["KHR_texture_transform"])"),
                R"("uvTransform": [[0, 2], [-3, 0], [3.25, 0.5]])");
    addGltfCase("count beyond the buffer", makeGltf({}).replace(R"("count": 6)", R"("count": 600000000)"),
                R"("error": "")");
    addGltfCase("missing buffer", makeGltf({}).replace(R"("uri": )", R"("uri": "gone.bin", "name": )"),
                R"("error": "gone.bin")");
    addGltfCase("a node cycle", makeGltf({}, R"({"mesh": 0, "children": [0]})"), R"("error": "")");
    addGltfCase("meshopt", makeGltf({}, node, R"("extensionsRequired": ["EXT_meshopt_compression"])"),
                R"("error": "compressed")");
    addGltfCase("far nodes", makeGltf({}, R"({"children": [1, 2]}, {"mesh": 0, "translation": [500000.1, 9000000.2, 0]},
            {"mesh": 0, "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 500000.4, 9000000.9, 0, 1]})"),
                R"("size": [2.3, 2.7, 0], "origin": [500000.6, 9000000.7, 0])");

    const QByteArray expectedQuantized =
        R"("area": 4, "size": [2, 2, 0], "normal": [0, -0.603, 0.798], "lastUv": [0.25, 0])";
    const QByteArray dataUri = "\"data:application/octet-stream;base64," + makeQuantizedBuffer().toBase64() + '"';
    addGltfCase("quantized", makeQuantizedGltf(dataUri), expectedQuantized);
    addCase("quantized, binary", {{"a.glb", makeGlb(makeQuantizedGltf({}), makeQuantizedBuffer())}}, expectedQuantized);
    addCase("quantized, with its buffer beside it",
            {{"a.gltf", makeQuantizedGltf(R"("a%20b.bin")")}, {"a b.bin", makeQuantizedBuffer()}}, expectedQuantized);
    addGltfCase("quantized and sparse", makeQuantizedGltf(dataUri, R"(, "sparse": {"count": 1,
            "indices": {"bufferView": 1, "byteOffset": 2, "componentType": 5121},
            "values": {"bufferView": 1, "byteOffset": 8}})"),
                R"("area": 6, "size": [4, 2, 0])");
    addGltfCase("quantized beyond its buffer", makeQuantizedGltf(dataUri, R"(, "byteOffset": 12)"),
                R"("error": "does not fit")");
    addGltfCase("quantized, without its buffer", makeQuantizedGltf(R"("gone.bin")"), R"("error": "gone.bin")");
    // The bytes of the float 1 are 00 00 80 3f.
    addGltfCase("texture coordinates in bytes",
                makeGltf({}).replace(R"(5126, "count": 6, "type": "VEC2")",
                                     R"(5121, "normalized": true, "byteOffset": 6, "count": 6, "type": "VEC2")"),
                R"("lastUv": [0.502, 0.753])");
    addCase("text under the binary suffix", {{"a.glb", makeGltf({})}}, expectedSquare);
    addCase(
        "escaped URI",
        {{"a.gltf", makeGltf(texturedMaterial, node, makeImageJson("a%20leaf.png"))}, {"a leaf.png", makeSamplePng()}},
        expectedTexture);
    addCase("a web page", {{"a.glb", "<html>404</html>\n"}}, R"("error": "not a model")");
}

void addColladaCases() {
    const QByteArray red = "<diffuse><color>\n   0.8  0.1  0.1  1\n  </color></diffuse>";
    addCase("padded numbers",
            {{"a.dae", makeCollada("<phong>" + red + "<shininess><float> 25 </float></shininess></phong>")}},
            expectFront(R"("diffuse": [0.8, 0.1, 0.1, 1], "shininess": 25)"));
    addCase("glossiness", {{"a.dae", makeCollada("<blinn><shininess><float>0.25</float></shininess></blinn>")}},
            expectFront(R"("shininess": 32)"));
    addCase("Lambert", {{"a.dae", makeCollada("<lambert>" + red + "</lambert>")}},
            expectFront(R"("specular": [0, 0, 0])"));
    addCase("Z up", {{"a.dae", makeCollada("<phong>" + red + "</phong>", " Z_UP ", "0 0 0 1 0 0 1 0 1 0 0 1")}},
            expectedSquare + ',' + expectedRed);
    addCase("no alpha", {{"a.dae", makeCollada("<phong><diffuse><color>0.8 0.1 0.1</color></diffuse></phong>")}},
            expectedRed);
    addCase("georeferenced after a zero",
            {{"a.dae", makeCollada("<phong/>", "Y_UP", "0 0 0 " + georeferencedVertices)
                           .replace(R"(count="12")", R"(count="15")")
                           .replace(R"(count="4")", R"(count="5")")
                           .replace("0 1 2 0 2 3", "1 2 3 1 3 4")}},
            R"("area": 0.25)");
    addCase("georeferenced",
            {{"a.dae", makeCollada("<phong/>", "Z_UP",
                                   "5e5 9000000.2 0 500000.5 9000000.2 0 500000.5 9000000.7 0 5e5 9000000.7 0")}},
            R"("area": 0.25, "origin": [500000.25, 0, -9000000.45])");
    const auto makeColladaWithNodes = [](const QByteArray& nodes,
                                         const QByteArray& positions = "0 0 0 1 0 0 1 1 0 0 1 0") {
        return makeCollada("<phong/>", "Y_UP", positions).replace("</visual_scene>", nodes + "</visual_scene>");
    };
    const QByteArray square = R"(<instance_geometry url="#g"/>)";
    addCase(
        "far nodes",
        {{"a.dae",
          makeColladaWithNodes(R"(<!-- <node> --><node id="e"/><node id="m">)"
                               R"(<matrix>2 0 0 500000.4 0 2 0 9000000.9 0 0 2 0 0 0 0 1</matrix>)" +
                               square + "</node>")
              .replace(R"(<node id="n">)",
                       R"(<node id="n"><scale>1 -1 1</scale><translate sid="t">500000.1 -9000001.2 0</translate>)")}},
        R"("size": [2.3, 2.7, 0], "origin": [500000.6, 9000000.7, 0])");
    QByteArray local = makeCollada({});
    local = local.mid(local.indexOf("<geometry"), local.indexOf("</library_geometries>") - local.indexOf("<geometry"));
    addCase("georeferenced beside a local mesh",
            {{"a.dae",
              makeColladaWithNodes(
                  R"(<node id="m"><translate>500000.1 9000000.2 0</translate><instance_geometry url="#h"/></node>)",
                  georeferencedVertices)
                  .replace("</library_geometries>", local.replace(R"("g")", R"("h")") + "</library_geometries>")}},
            R"("area": 1.25, "size": [1, 1, 0])");
    const QByteArray secondFace = R"(</p></triangles><triangles count="1" material="other">
        <input semantic="VERTEX" source="#v" offset="0"/><p>1 0 3)";
    addCase("smooth across materials",
            {{"a.dae", makeCollada("<phong/>", "Y_UP", "0 0 0 0 1 0 -5 0 -1 5 0 -1")
                           .replace(R"(count="2")", R"(count="1")")
                           .replace(" 0 2 3", secondFace)}},
            R"("parts": 2, "normal": [0, 0, 1])");
    addCase("truncated data", {{"a.dae", makeCollada("<phong/>").left(700)}}, R"("error": "")");
}

void addX3dCases() {
    const auto addX3dCase = [](const char* name, const QByteArray& shapes, const QByteArray& expected) {
        addCase(name, {{"a.x3d", makeX3d(shapes)}}, expected);
    };
    const QByteArray expectedRedAndBlue =
        R"("material": {"front": {"diffuse": [1, 0, 0]}, "back": {"diffuse": [0, 0, 1]}, "linked": false})";
    addX3dCase(
        "fractions",
        makeX3dShape(
            R"(<Material diffuseColor="0.8 0.4 0.2" ambientIntensity="0.5" shininess="0.25" transparency="0.25"/>)"),
        expectedSquare + ',' +
            expectFront(R"("ambient": [0.4, 0.2, 0.1], "diffuse": [0.8, 0.4, 0.2, 0.75], "shininess": 32)"));
    addX3dCase(
        "two-sided",
        makeX3dShape(R"(<TwoSidedMaterial separateBackColor="true" diffuseColor="1 0 0" backDiffuseColor="0,0,1"/>)"),
        expectedRedAndBlue);
    addX3dCase("two-sided, with identical sides",
               makeX3dShape(R"(<TwoSidedMaterial diffuseColor="1 0 0" backDiffuseColor="0 0 1"/>)"),
               R"("material": {"back": {"diffuse": [1, 0, 0]}})");
    addX3dCase("back material",
               makeX3dShape(
                   R"(<Material containerField="backMaterial" diffuseColor="0 0 1"/><Material diffuseColor="1 0 0"/>)"),
               expectedRedAndBlue);
    addX3dCase("clockwise", makeX3dShape({}).replace("<IndexedFaceSet", R"(<IndexedFaceSet ccw="false")"),
               R"("facing": [0, 0, -1])");
    addX3dCase("commas", makeX3dShape({}).replace("0 0 0 1 0 0", "0,0,0,1,0,0"), expectedSquare);
    const QByteArray georeferenced = makeX3dShape({}).replace("0 0 0 1 0 0 1 1 0 0 1 0", georeferencedVertices);
    const QByteArray expectedGeoreferenced = R"("area": 0.25, "origin": [500000.35, 9000000.45, 0])";
    addX3dCase("georeferenced", georeferenced, expectedGeoreferenced);
    addX3dCase("georeferenced doubles", QByteArray(georeferenced).replace("<Coordinate", "<CoordinateDouble"),
               expectedGeoreferenced);
    addX3dCase("georeferenced, shared",
               QByteArray(georeferenced).replace("<Coordinate", R"(<Coordinate DEF="c")") +
                   R"(<Shape><IndexedFaceSet coordIndex="0 1 2"><Coordinate USE="c"/></IndexedFaceSet></Shape>)",
               R"("area": 0.375, "origin": [500000.35, 9000000.45, 0])");
    addX3dCase("georeferenced beside a local shape", georeferenced + makeX3dShape({}), R"("area": 1.25)");
    addX3dCase("georeferenced translation, used twice",
               R"(<Transform DEF="t" translation="500000.1 9000000.2 0">)" + makeX3dShape({}) +
                   R"(</Transform><Transform USE="t"/>)",
               R"("area": 2, "origin": [500000.6, 9000000.7, 0])");
    addX3dCase("georeferenced translation, with a scale",
               R"(<Transform translation="500000.1 9000000.2 0" scale="2 2 2">)" + makeX3dShape({}) + "</Transform>",
               R"("area": 4, "origin": [500001.1, 9000001.2, 0])");
    addX3dCase("empty names", makeX3dShape(R"(<Material DEF="" diffuseColor="1 0 0"/>)") + R"(<WorldInfo DEF=""/>)",
               expectFront(R"("diffuse": [1, 0, 0])"));
    addX3dCase("an image in its URL",
               makeX3dShape("<ImageTexture url='\"data:image/png;base64," + makeSamplePng().toBase64() + "\"'/>"),
               R"("material": {"texture": "texture-1.png", "textureFound": true})");
    addCase("no suffix", {{"scene", makeX3d(georeferenced)}}, expectedGeoreferenced);
    addCase("a blank first line", {{"a.x3d", '\n' + makeX3d(makeX3dShape({}))}}, expectedSquare);
    addX3dCase("shared", makeX3dShape(R"(<Material DEF="paint"/>)") + makeX3dShape(R"(<Material USE="paint"/>)"),
               R"("triangles": 4, "materials": [{"name": "paint"}])");
    addCase("alternative URLs",
            {{"a.x3d", makeX3d(makeX3dShape(R"(<ImageTexture url='"gone.png" "a leaf.png"' repeatS="false"/>)"))},
             {"a leaf.png", makeSamplePng()}},
            expectedTexture + R"(, "wrap": "clamp", "lastUv": [0, 1])");
}

void addFbxCases() {
    addCase("factors", {{"a.fbx", makeFbx(R"(P: "DiffuseColor", "Color", "", "A",1,0.5,0
    P: "DiffuseFactor", "Number", "", "A",0.5
    P: "SpecularColor", "Color", "", "A",1,1,1
    P: "SpecularFactor", "Number", "", "A",0.25
    P: "EmissiveColor", "Color", "", "A",1,1,1
    P: "EmissiveFactor", "Number", "", "A",0
    P: "ShininessExponent", "Number", "", "A",20)")}},
            expectFront(R"("diffuse": [0.5, 0.25, 0, 1], "specular": [0.25], "emission": [0], "shininess": 20)"));
    addCase("Z up",
            {{"a.fbx", makeFbx({}, R"(P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1)",
                               "0,0,0,1,0,0,1,0,1,0,0,1")}},
            expectedSquare);
    addCase("georeferenced", {{"a.fbx", makeFbx({}, {}, georeferencedVertices.simplified().replace(' ', ','))}},
            R"("warning": "finer than 1 ")");
}

void addDxfCases() {
    addCase("plain", {{"a.dxf", makeDxf("0 0 0 1 0 0 1 0 1 0 0 1")}}, expectedSquare);
    addCase("georeferenced", {{"a.dxf", makeDxf(georeferencedVertices).replace('\n', "\r\n")}},
            R"("area": 0.25, "origin": [500000.35, 0, -9000000.45])");
}

}  // namespace burnish::test
