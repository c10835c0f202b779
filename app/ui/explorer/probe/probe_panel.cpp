#include "ui/explorer/probe/probe_panel.h"

#include "document/selection_edits.h"
#include "ui/explorer/light_selector.h"
#include "ui/explorer/probe/control_highlighter.h"
#include "ui/explorer/probe/probe_tool.h"
#include "ui/explorer/probe/sheet_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/segmented_control.h"
#include "ui/window/main_window.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace burnish {
namespace {

NumberField* makePixelField(const QString& label, const QString& name) {
    auto* field =
        new NumberField({.softMaximum = 100, .minimum = 0, .maximum = maxImageSize, .decimals = 0, .hasBar = false});
    field->setLabel(label);
    field->setAccessibleName(name);
    field->setToolTip(ProbePanel::tr("Counted from the top left"));
    field->setFixedWidth(64);
    return field;
}

}  // namespace

ProbePanel::ProbePanel(MainWindow& window, ProbeTool& probe)
    : probe_(probe),
      x_(makePixelField(tr("X"), tr("Probed pixel, X"))),
      y_(makePixelField(tr("Y"), tr("Probed pixel, Y"))),
      vertices_(new SegmentedControl({getVertexName(0), getVertexName(1), getVertexName(2)})),
      sheet_(new SheetView),
      hint_(makeNote()) {
    auto* area = qobject_cast<QScrollArea*>(makeScrollableColumn({sheet_}));
    // A scroll bar that appears and disappears would re-lay out the worksheet under the pointer.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    hint_->setContentsMargins(10, 0, 10, 0);
    hint_->setFixedHeight(2 * hint_->fontMetrics().lineSpacing() + rowSpacing);
    setVBoxLayout(this, {makeToolRow(window), area, hint_});

    auto* highlighter = new ControlHighlighter(window, this);
    connect(sheet_, &SheetView::subjectHovered, this, [this, highlighter](const CellSubject& subject) {
        probe_.setHoveredSubject(subject);
        highlighter->highlightControls(subject, probe_.explanation() ? probe_.explanation()->report.hit : std::nullopt);
        showHint(subject.description);
    });
    connect(sheet_, &SheetView::lightExpanded, this, [&window](int light) { selectLight(window.document(), light); });
    connect(sheet_, &SheetView::scrollRequested, area,
            [area](QRect box) { area->ensureVisible(0, box.center().y(), 0, box.height()); });
    connect(&probe, &ProbeTool::explanationChanged, this, &ProbePanel::refresh);
    refresh();
}

QWidget* ProbePanel::makeToolRow(MainWindow& window) {
    for (const NumberField* field : {x_, y_}) {
        connect(field, &NumberField::edited, this,
                [this] { probe_.moveToPixel({qRound(x_->value()), qRound(y_->value())}); });
    }
    vertices_->setAccessibleName(tr("Vertex"));
    vertices_->setToolTip(tr("Each vertex is lit, and the pixel mixes their colours. Choose whose equation to see."));
    vertices_->setFixedWidth(96);
    connect(vertices_, &SegmentedControl::activated, &probe_, &ProbeTool::selectVertex);
    vertexSelector_ = makeHBox({makeCaption(tr("Vertex")), vertices_});

    QToolButton* copy = makeIconButton("copy", tr("Copy the equation as text"));
    connect(copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(formatWorksheet(sheet_->sheet())); });
    exportButtons_ = makeHBox({copy, makeSaveFigureButton(window, tr("Equation"), [this](const FigureCallback& save) {
                                   save(sheet_->toFigure());
                               })});

    QWidget* row = makeHBox({makeCaption(tr("Pixel")), x_, y_, vertexSelector_, exportButtons_});
    auto* layout = qobject_cast<QBoxLayout*>(row->layout());
    layout->insertStretch(4);
    layout->insertSpacing(3, 2 * rowSpacing);
    layout->setContentsMargins(10, 8, 8, 4);
    return row;
}

void ProbePanel::refresh() {
    const std::optional<Explanation>& explanation = probe_.explanation();
    const bool isInterpolated =
        explanation && explanation->report.hit && explanation->isInterpolated() && explanation->isLit();
    vertexSelector_->setVisible(isInterpolated);
    exportButtons_->setEnabled(explanation.has_value());
    if (explanation) {
        x_->setValue(explanation->pixel.x());
        y_->setValue(explanation->pixel.y());
        // Initially only the first enabled light is expanded.
        if (!std::exchange(firstLightExpanded_, true)) sheet_->expandLight(findInspectedLight(explanation->scene, 0));
    }
    if (isInterpolated) {
        vertices_->segment(2)->setEnabled(explanation->probe().vertexCount == 3);
        vertices_->setCurrentIndex(explanation->chooseVertex(probe_.selectedVertex()));
    }
    sheet_->setSheet(explanation ? makeWorksheet(*explanation, probe_.selectedVertex()) : Worksheet());
    showHint(probe_.hoveredSubject().description);
}

void ProbePanel::showHint(const QString& description) {
    if (!probe_.explanation()) {
        hint_->setText(tr("The probed point is out of view. Click the model to probe another."));
    } else {
        hint_->setText(description.isEmpty()
                           ? tr("Click the model, or drag the ring. Point at a term to find its control.")
                           : description);
    }
}

}  // namespace burnish
