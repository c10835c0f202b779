#include "monkey/sandbox.h"

#include "models/files/document_file.h"
#include "models/files/whole_file.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDirIterator>
#include <QImage>
#include <QStandardPaths>

#include <cmath>

namespace burnish::test {
namespace {

constexpr std::array urlSchemes{"file", "http", "https", "mailto"};

QByteArray makeQuadRowObj(int count) {
    QString text = "mtllib tiles.mtl\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    for (int tile = 0; tile < count; ++tile) {
        text += QString("o tile %1\nv %1 0 0\nv %2 0 0\nv %2 1 1\nv %1 1 1\nusemtl <b>R&D %1\nf -4/1 -3/2 -2/3 -1/4\n")
                    .arg(tile)
                    .arg(tile + 1);
    }
    return text.toUtf8();
}

QByteArray makeQuadRowMtl(int shininess) {
    return "newmtl <b>R&D 0\nKd 1 1 1\nmap_Kd skin.png\nnewmtl <b>R&D 1\nKd 0 0 1\nd 0.5\nnewmtl <b>R&D 2\nKs 1 1 "
           "1\nNs " +
           QByteArray::number(shininess) + '\n';
}

// Returns a height field with enough triangles for a load or a frame to be interrupted.
QByteArray makeHeightFieldObj() {
    constexpr int gridSize = 160;
    QByteArray text;
    for (int vertex = 0; vertex < gridSize * gridSize; ++vertex) {
        const auto [y, x] = std::div(vertex, gridSize);
        text += QString::asprintf("v %d %d %.2f\n", x, y, 9 * std::sin(x / 9.0) * std::cos(y / 7.0)).toLatin1();
        if (x == 0 || y == 0) continue;
        text += QString::asprintf("f %d %d %d %d\n", vertex - gridSize, vertex - gridSize + 1, vertex + 1, vertex)
                    .toLatin1();
    }
    return text;
}

QStringList listFilesRecursively(const QString& directory) {
    QStringList files;
    for (QDirIterator file(directory, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) files << file.next();
    files.sort();
    return files;
}

}  // namespace

Sandbox::Sandbox() {
    qputenv("HOME", QFile::encodeName(directory_.path()));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    for (const char* scheme : urlSchemes) QDesktopServices::setUrlHandler(scheme, this, "ignoreUrl");
    for (const char* name : {"saved", "elsewhere"}) QDir(directory_.path()).mkdir(name);
    writeStaticFiles();
    restoreFiles();
}

Sandbox::~Sandbox() {
    for (const char* scheme : urlSchemes) QDesktopServices::unsetUrlHandler(scheme);
}

void Sandbox::writeStaticFiles() const {
    const QByteArray triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n";
    writeWholeFile(getLargeModelPath(), makeHeightFieldObj());
    writeWholeFile(getTempPath("wires.obj"), triangle + "l 1 2 3\np 1 2 3\n");
    writeWholeFile(getTempPath("painted.obj"), "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n");
    writeWholeFile(getTempPath("flat.obj"), "v 0 0 0\nv 0 0 0\nv 0 0 0\nf 1 2 3\n");
    writeWholeFile(getTempPath("bare.obj"), "mtllib bare.mtl\nusemtl moss\n" + triangle + "f 1/1 2/1 3/1\n");
    writeWholeFile(getTempPath("bare.mtl"), "newmtl moss\nmap_Kd moss.png\n");
    writeImage("elsewhere/moss.png", qRgba(0, 200, 0, 128));
    writeWholeFile(getTempPath("elsewhere/moved.obj"), triangle + "f 1 2 3\n");
    writePreset(findPreset("jade"), getTempPath("jade.bmat"));
    for (const char* name : {"torn.glb", "torn.burnish", "torn.bmat", "torn.png"})
        writeWholeFile(getTempPath(name), "{\"glTF");
    writeWholeFile(getTempPath("empty.obj"), {});
}

void Sandbox::writeImage(const QString& name, QRgb color) const {
    QImage image(24, 10, QImage::Format_ARGB32);
    image.fill(color);
    image.save(getTempPath(name));
}

void Sandbox::restoreFiles() const {
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    for (const QString& directory :
         {getTempPath("saved"), data.filePath("presets"), data.filePath("rigs"), data.filePath("lessons")}) {
        for (const QString& file : listFilesRecursively(directory)) QFile::remove(file);
    }
    writeWholeFile(getSmallModelPath(), makeQuadRowObj(3));
    writeWholeFile(getTempPath("tiles.mtl"), makeQuadRowMtl(40));
    writeImage("skin.png", qRgb(200, 120, 0));
    for (const QString name : {"tiles", "moved"}) {
        Scene scene = makeDefaultScene();
        scene.model = {.source = {.path = getTempPath(name + ".obj")}};
        saveDocument(scene, getTempPath(name + ".burnish"));
    }
}

QString Sandbox::mutateRandomFile(Rng& rng) const {
    const auto fileName = rng.pickOne<QString>({"tiles.obj", "tiles.mtl", "skin.png"});
    switch (rng.pickInt(8)) {
    case 0: QFile::remove(getTempPath(fileName)); return "remove " + fileName;
    case 1: QFile::resize(getTempPath(fileName), rng.pickInt(90)); return "truncate " + fileName;
    case 2: writeWholeFile(getTempPath("tiles.mtl"), makeQuadRowMtl(rng.pickInt(128))); return "other materials";
    case 3: writeImage("skin.png", qRgba(0, 90, 200, rng.pickInt(256))); return "another texture";
    default: writeWholeFile(getSmallModelPath(), makeQuadRowObj(rng.pickIntBetween(1, 6))); return "other parts";
    }
}

QString Sandbox::pickFile(Rng& rng) const {
    if (rng.isOneIn(4)) return getSmallModelPath();
    return rng.pickOne(listFilesRecursively(directory_.path())
                       << getTempPath("absent.obj") << getTempPath("absent.burnish"));
}

QString Sandbox::pickDirectory(Rng& rng) const { return getTempPath(rng.pickOne<QString>({"elsewhere", "saved"})); }

QString Sandbox::pickSavePath(Rng& rng) const {
    return getTempPath("saved/" + rng.pickOne<QString>({"work", "año 2", "R&D <i>"}));
}

}  // namespace burnish::test
