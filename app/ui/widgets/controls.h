// Factory functions for standard widgets and layouts, styled consistently in all panels.
#pragma once

#include <QList>
#include <QString>

class QAction;
class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QToolButton;
class QWidget;

namespace burnish {

constexpr int rowSpacing = 6;
constexpr int rowLabelWidth = 84;

// Creates a dimmed plain-text label. `text` is never parsed as markup, so it may contain user input.
QLabel* makeCaption(const QString& text = {});
// Creates a caption with word wrap.
QLabel* makeNote(const QString& text = {});
// Plain text that wraps, in a frame of the error colour.
QLabel* createErrorLabel();
// Creates a caption with the standard size of a row label.
QLabel* makeRowLabel(const QString& text);
// Creates a word-wrapped plain-text label in the normal text colour. `scale` multiplies the font size.
QLabel* makeParagraph(const QString& text = {}, qreal scale = 1);
QLabel* makeHeadingLabel(const QString& text = {}, qreal scale = 1);
// Escapes `text` so that a tool tip shows it literally.
QString escapeToolTip(const QString& text);
// Escapes `text` for a menu, in which an ampersand marks a mnemonic and a tab starts the shortcut.
QString escapeMenuText(const QString& text);

QToolButton* makeIconButton(const QString& iconName, const QString& description);
QToolButton* makeActionButton(QAction* action);
QToolButton* makeMenuButton(const QString& iconName, const QString& description, QMenu* menu);
QLineEdit* makeSearchField(const QString& description);
// Creates a list of word-wrapped, non-selectable messages with icons.
QListWidget* makeMessageList(const QString& description);

// Scrolls the enclosing scroll areas to make `widget` visible, after the layout has been updated.
void scrollIntoView(QWidget* widget);
// Like scrollIntoView(), but only if `button` was activated by keyboard. After a click, scrolling would move another
// control under the pointer.
void scrollIntoViewForKeyboard(QWidget* widget, const QWidget& button);

// Creates a horizontal container of `widgets`, with no margins.
QWidget* makeHBox(const QList<QWidget*>& widgets);
// Creates a vertical container of `widgets`, with no margins.
QWidget* makeVBox(const QList<QWidget*>& widgets, int spacing = 0);
void setVBoxLayout(QWidget* panel, const QList<QWidget*>& widgets, int spacing = 0);
// Creates a vertical container of `widgets`, with the standard panel margins.
QWidget* makeColumn(const QList<QWidget*>& widgets);
void setColumnLayout(QWidget* panel, const QList<QWidget*>& widgets);
// Creates a vertical container of `widgets` inside a scroll area.
QWidget* makeScrollableColumn(const QList<QWidget*>& widgets);

}  // namespace burnish
