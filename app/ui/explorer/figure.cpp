#include "ui/explorer/figure.h"

#include "document/document.h"
#include "models/files/input_files.h"
#include "models/files/whole_file.h"
#include "preview/image_job.h"
#include "ui/files/dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/window/main_window.h"
#include "ui/window/notices.h"

#include <QBuffer>
#include <QMenu>
#include <QPainter>
#include <QSvgGenerator>
#include <QToolButton>

namespace burnish {
namespace {

void paintFigure(const Figure& figure, QPaintDevice& device) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(QRect({}, figure.size), themeColors().panel);
    figure.paint(painter);
}

}  // namespace

void writeFigure(const Figure& figure, const QString& path, FigureFormat format) {
    if (format == FigureFormat::Png) {
        QImage image(figure.size * figureScale, QImage::Format_RGB32);
        image.setDevicePixelRatio(figureScale);
        paintFigure(figure, image);
        writeImageFile(image, path);
        return;
    }
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(figure.size);
    generator.setViewBox(QRect({}, figure.size));
    generator.setTitle(figure.title.toHtmlEscaped());
    generator.setDescription(MainWindow::tr("Made by Burnish"));
    paintFigure(figure, generator);
    writeWholeFile(path, buffer.data());
}

QWidget* makeSaveFigureButton(MainWindow& window, const QString& title,
                              const std::function<void(const FigureCallback&)>& requestFigure) {
    auto* menu = new QMenu(&window);
    const auto addFormatAction = [&](const QString& text, const QString& description, const QString& suffix,
                                     FigureFormat format) {
        menu->addAction(text, &window, [=, &window] {
            const QString path = promptForSavePath(&window, MainWindow::tr("Save figure"), title, description, suffix);
            const QStringList inputPaths = listInputFiles(window.document().scene(), window.document().path());
            if (path.isEmpty() ||
                !window.notices().runReportingErrors([&] { requireDistinctFromInputs(path, inputPaths); }))
                return;
            requestFigure([=, &window](const Figure& figure) {
                window.notices().runReportingErrors([&] { writeFigure(figure, path, format); });
            });
        });
    };
    addFormatAction(MainWindow::tr("Save as PNG…"), MainWindow::tr("PNG images"), "png", FigureFormat::Png);
    addFormatAction(MainWindow::tr("Save as SVG…"), MainWindow::tr("SVG drawings"), "svg", FigureFormat::Svg);
    return makeMenuButton("save", MainWindow::tr("Save figure: %1").arg(title), menu);
}

void drawArrow(QPainter& painter, QPointF tail, QPointF tip) {
    const qreal headLength = 6 + 1.6 * painter.pen().widthF();
    const qreal reverseAngle = QLineF(tip, tail).angle();
    const auto offsetFromTip = [&](qreal length, qreal angleOffset) {
        return tip + QLineF::fromPolar(length, reverseAngle + angleOffset).p2();
    };
    painter.drawLine(tail, offsetFromTip(0.8 * headLength, 0));
    const QPen pen = painter.pen();
    painter.setBrush(pen.color());
    painter.setPen(Qt::NoPen);
    painter.drawPolygon(QPolygonF{tip, offsetFromTip(headLength, 24), offsetFromTip(headLength, -24)});
    painter.setPen(pen);
}

}  // namespace burnish
