#include "ui/widgets/controls.h"

#include "ui/theme/icons.h"
#include "ui/widgets/stable_scroll_area.h"
#include "ui/widgets/text_field.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace burnish {

QLabel* makeCaption(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", "caption");
    return label;
}

QLabel* makeNote(const QString& text) {
    QLabel* label = makeCaption(text);
    label->setWordWrap(true);
    return label;
}

QLabel* createErrorLabel() {
    QLabel* label = makeNote();
    label->setProperty("role", "error");
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* makeRowLabel(const QString& text) {
    QLabel* label = makeCaption(text);
    label->setMinimumWidth(std::max(rowLabelWidth, label->sizeHint().width()));
    label->setFixedHeight(controlHeight);
    return label;
}

QLabel* makeParagraph(const QString& text, qreal scale) {
    QLabel* label = makeNote(text);
    label->setProperty("role", {});
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QLabel* makeHeadingLabel(const QString& text, qreal scale) {
    QLabel* label = makeParagraph(text, scale);
    label->setProperty("role", "title");
    return label;
}

QString escapeToolTip(const QString& text) {
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString escapeMenuText(const QString& text) { return text.simplified().replace('&', "&&"); }

QToolButton* makeIconButton(const QString& iconName, const QString& description) {
    auto* button = new QToolButton;
    button->setIcon(loadIcon(iconName));
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setFixedSize(controlHeight, controlHeight);
    return button;
}

QToolButton* makeActionButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFixedSize(controlHeight, controlHeight);
    return button;
}

QToolButton* makeMenuButton(const QString& iconName, const QString& description, QMenu* menu) {
    QToolButton* button = makeIconButton(iconName, description);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QLineEdit* makeSearchField(const QString& description) {
    auto* field = new TextField;
    field->setPlaceholderText(description);
    field->setAccessibleName(description);
    field->setClearButtonEnabled(true);
    field->addAction(loadIcon("search"), QLineEdit::LeadingPosition);
    return field;
}

QListWidget* makeMessageList(const QString& description) {
    auto* list = new QListWidget;
    list->setAccessibleName(description);
    list->setProperty("role", "notes");
    list->setIconSize({16, 16});
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setFocusPolicy(Qt::TabFocus);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setResizeMode(QListView::Adjust);
    return list;
}

void scrollIntoView(QWidget* widget) {
    // A size change propagates up the layout hierarchy by one level per event.
    constexpr int layoutDelayMs = 30;
    QTimer::singleShot(layoutDelayMs, widget, [widget] {
        for (QWidget* ancestor = widget->parentWidget(); ancestor; ancestor = ancestor->parentWidget()) {
            auto* area = qobject_cast<QScrollArea*>(ancestor);
            if (!area || !widget->isVisible()) continue;
            const int top = widget->mapTo(area->widget(), QPoint()).y();
            area->ensureVisible(0, top + widget->height(), 0, 0);
            area->ensureVisible(0, top, 0, 0);
        }
    });
}

void scrollIntoViewForKeyboard(QWidget* widget, const QWidget& button) {
    if (button.hasFocus() && !button.underMouse()) scrollIntoView(widget);
}

QWidget* makeHBox(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(rowSpacing);
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return row;
}

QWidget* makeVBox(const QList<QWidget*>& widgets, int spacing) {
    auto* stack = new QWidget;
    setVBoxLayout(stack, widgets, spacing);
    return stack;
}

void setVBoxLayout(QWidget* panel, const QList<QWidget*>& widgets, int spacing) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) layout->addWidget(widget);
}

QWidget* makeColumn(const QList<QWidget*>& widgets) {
    auto* column = new QWidget;
    setColumnLayout(column, widgets);
    return column;
}

void setColumnLayout(QWidget* panel, const QList<QWidget*>& widgets) {
    setVBoxLayout(panel, widgets, rowSpacing);
    panel->layout()->setContentsMargins(8, 8, 8, 4);
}

QWidget* makeScrollableColumn(const QList<QWidget*>& widgets) {
    QWidget* column = makeVBox(widgets);
    qobject_cast<QBoxLayout*>(column->layout())->addStretch();
    return new StableScrollArea(column);
}

}  // namespace burnish
