#include "ui/explorer/probe/control_highlighter.h"

#include "ui/theme/theme.h"
#include "ui/widgets/color_swatch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/section.h"
#include "ui/window/main_window.h"

#include <QDockWidget>
#include <QPainter>

namespace burnish {
namespace {

// Long enough to ignore a pointer that only passes over a term.
constexpr std::chrono::milliseconds revealHoverDelay(250);

class HighlightOutline : public QWidget {
public:
    explicit HighlightOutline(QWidget& control) : QWidget(&control) {
        setObjectName("spotlight");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        control.installEventFilter(this);
        resize(control.size());
        show();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Resize) resize(parentWidget()->size());
        return false;
    }

    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // The inner line separates the outline from a swatch of the same colour.
        for (const auto& [inset, color] : {std::pair(3, themeColors().window), std::pair(1, themeColors().accent)}) {
            painter.setPen(QPen(color, 2));
            painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), cornerRadius - inset / 2.0,
                                    cornerRadius - inset / 2.0);
        }
    }
};

}  // namespace

ControlHighlighter::ControlHighlighter(MainWindow& window, QObject* parent) : QObject(parent), window_(window) {
    hoverTimer_.setSingleShot(true);
    hoverTimer_.setInterval(revealHoverDelay);
    connect(&hoverTimer_, &QTimer::timeout, this, &ControlHighlighter::revealControls);
}

void ControlHighlighter::highlightControls(const CellSubject& subject, const std::optional<Hit>& hit) {
    subject_ = subject;
    hit_ = hit;
    updateOutlines();
    hoverTimer_.start();
}

QList<QWidget*> ControlHighlighter::findControls() const {
    QList<QWidget*> found;
    for (const QString& name : subject_.controls) found += window_.findChildren<QWidget*>(name);
    return found;
}

void ControlHighlighter::updateOutlines() {
    for (const QPointer<QWidget>& old : std::exchange(outlines_, {})) delete old.data();
    if (!hit_) return;
    const Selection& selection = window_.document().selection();
    for (QWidget* control : findControls()) {
        // Skips a control that shows another light's or material's value until the selection is updated.
        const bool isLightControl = control->objectName().startsWith("light.");
        const bool isLightModelControl = control->objectName().startsWith("lightModel.");
        if (isLightControl ? subject_.light.value_or(selection.light) == selection.light
                           : isLightModelControl || hit_->material == selection.material()) {
            // Outlines only the swatch of a colour field, which also contains a label and a picker.
            auto* swatch = control->findChild<ColorSwatch*>();
            outlines_.append(new HighlightOutline(swatch ? *swatch : *control));
        }
    }
}

void ControlHighlighter::revealControls() {
    if (!hit_ || subject_.controls.isEmpty()) return;
    Document& document = window_.document();
    Selection selection = document.selection();
    selection.light = subject_.light.value_or(selection.light);
    if (selection.material() != hit_->material) selection.materials = {hit_->material};
    if (selection != document.selection()) document.setSelection(selection);
    updateOutlines();

    QWidget* first = findControls().value(0);
    if (!first) return;
    for (QWidget* ancestor = first; ancestor; ancestor = ancestor->parentWidget()) {
        if (auto* section = qobject_cast<Section*>(ancestor)) section->setExpanded(true);
        if (qobject_cast<QDockWidget*>(ancestor) && !ancestor->isHidden()) ancestor->raise();
    }
    scrollIntoView(first);
}

}  // namespace burnish
