#include "tagged_images.h"

#include "models/files/metadata/byte_reader.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImage>
#include <QImageWriter>

namespace burnish::test {
namespace {

QByteArray encodeGradient(const QByteArray& format) {
    QImage image(17, 9, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) image.setPixel(x, y, qRgb(15 * x, 200, 28 * y));
    }
    image.setColorSpace(QColorSpace::DisplayP3);
    QBuffer file;
    QImageWriter writer(&file, format);
    writer.setText("Comment", privateText);
    if (format == "tif") writer.setTransformation(QImageIOHandler::TransformationRotate180);
    writer.write(image);
    return file.data();
}

// Has an ImageDescription, and the Orientation 6.
QByteArray buildExif() {
    return QByteArray::fromHex("4d4d002a 00000008 0002 010e 0002") +
           encodeInteger<quint32>(privateText.size(), std::endian::big) +
           QByteArray::fromHex("00000026 0112 0003 00000001 00060000 00000000") + privateText;
}

QByteArray buildTaggedJpeg() {
    const auto encodeSegment = [](const char* marker, const QByteArray& data) {
        return marker + encodeInteger<quint16>(data.size() + 2, std::endian::big) + data;
    };
    QByteArray file = encodeGradient("jpg");
    file.insert(file.size() - 2, encodeSegment("\xff\xfe", privateText));
    return file.insert(2, encodeSegment("\xff\xe1", "Exif\0\0"_qba + buildExif()) +
                              encodeSegment("\xff\xe1", "http://ns.adobe.com/xap/1.0/\0"_qba + privateText) +
                              encodeSegment("\xff\xe0", "JFXX\0\x10"_qba + privateText) +
                              encodeSegment("\xff\xe2", "MPF\0"_qba + privateText) +
                              encodeSegment("\xff\xed", "Photoshop 3.0\0"_qba + privateText));
}

// A decoder ignores an ancillary chunk whose checksum is wrong.
QByteArray buildTaggedPng() {
    QByteArray file = encodeGradient("png");
    for (const auto& [type, data] : {std::pair{"eXIf", buildExif()}, {"prVt", privateText}})
        file.insert(file.size() - 12, encodeInteger<quint32>(data.size(), std::endian::big) + type + data + "0000");
    return file;
}

QByteArray buildTaggedWebp() {
    QByteArray file = encodeGradient("webp");
    for (const auto& [type, data] : {std::pair{"EXIF", buildExif()}, {"XMP ", privateText}})
        file += type + encodeInteger<quint32>(data.size(), std::endian::little) + data;
    return file.replace(4, 4, encodeInteger<quint32>(file.size() - 8, std::endian::little));
}

QByteArray buildImageWithoutTrailingData(const QByteArray& format) {
    const QByteArray sizeByte(1, static_cast<char>(privateText.size()));
    if (format == "jpg") return buildTaggedJpeg();
    if (format == "png") return buildTaggedPng();
    if (format == "webp") return buildTaggedWebp();
    if (format == "ppm") return "P6\n# " + privateText + "\n1 1\n255\nabc";
    if (format == "gif") {
        return "GIF89a" + QByteArray::fromHex("0100 0100 800000 00c800 000000 21fe") + sizeByte + privateText +
               QByteArray::fromHex("00 2c 0000 0000 0100 0100 00 02 024401 00 3b");
    }
    if (format == "tga") {
        return sizeByte + QByteArray::fromHex("00 0a 0000 0000 00 0000 0000 0200 0200 18 00") + privateText +
               QByteArray::fromHex("82 00c800 00 102030");
    }
    return encodeGradient(format);
}

}  // namespace

QByteArray buildTaggedImage(const QByteArray& format) { return buildImageWithoutTrailingData(format) + privateText; }

}  // namespace burnish::test
