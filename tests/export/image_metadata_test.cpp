#include "models/files/image_metadata.h"
#include "models/files/tga.h"
#include "support/property.h"
#include "support/suite.h"
#include "tagged_images.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

namespace burnish::test {

class ImageMetadataTest : public QObject {
    Q_OBJECT

    static QImage decodeImage(const QByteArray& encoded, const QByteArray& format) {
        return format == "tga" ? decodeTga(encoded, {}, 1) : QImage::fromData(encoded);
    }

    static QImageIOHandler::Transformations readOrientation(QByteArray encoded) {
        QBuffer buffer(&encoded);
        return QImageReader(&buffer).transformation();
    }

private slots:
    void removesMetadataAndKeepsPixels_data() {
        QTest::addColumn<QByteArray>("format");
        for (const QByteArray& format : taggedImageFormats) QTest::newRow(format) << format;
    }

    void removesMetadataAndKeepsPixels() {
        QFETCH(QByteArray, format);
        const QByteArray original = buildTaggedImage(format);
        const QByteArray stripped = stripImageMetadata(original);
        QVERIFY(original.contains(privateText));
        QVERIFY(!stripped.contains(privateText));
        const QImage expected = decodeImage(original, format);
        const QImage actual = decodeImage(stripped, format);
        QVERIFY(!expected.isNull());
        QCOMPARE(actual.convertToFormat(QImage::Format_ARGB32), expected.convertToFormat(QImage::Format_ARGB32));
        QCOMPARE(actual.colorSpace(), expected.colorSpace());
        QCOMPARE(readOrientation(stripped), readOrientation(original));
        QCOMPARE(stripImageMetadata(stripped), stripped);
        if (format != "tga") QCOMPARE(stripped.first(2), format == "ppm" ? "\x89P"_qba : original.first(2));
    }

    void keepsJpegScanOrientationAndProfile() {
        const QByteArray original = buildTaggedImage("jpg");
        const QByteArray stripped = stripImageMetadata(original);
        QVERIFY(original.contains(stripped.sliced(stripped.lastIndexOf("\xff\xda")).chopped(2)));
        QCOMPARE(readOrientation(stripped), QImageIOHandler::TransformationRotate90);
        QCOMPARE(QImage::fromData(stripped).colorSpace(), QColorSpace(QColorSpace::DisplayP3));
    }

    void rejectsNonImages() {
        QCOMPARE(stripImageMetadata(privateText), QByteArray());
        QCOMPARE(stripImageMetadata({}), QByteArray());
    }

    void removesMetadataFromTruncatedImages() {
        verifyProperty([] {
            const QByteArray format = taggedImageFormats[*rc::gen::inRange<qsizetype>(0, taggedImageFormats.size())];
            const QByteArray original = buildTaggedImage(format);
            const QByteArray truncated = original.first(*rc::gen::inRange<qsizetype>(0, original.size() + 1));
            RC_ASSERT(!stripImageMetadata(truncated).contains(privateText));
        });
    }
};

BURNISH_SUITE(ImageMetadataTest)

}  // namespace burnish::test

#include "image_metadata_test.moc"
