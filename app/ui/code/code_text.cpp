#include "ui/code/code_text.h"

#include "ui/theme/theme.h"

#include <QEvent>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

namespace burnish {
namespace {

constexpr qreal hangingIndent = 28;

QColor selectThemeColor(const QColor& onDark, const QColor& onLight) {
    return themeColors().isDark() ? onDark : onLight;
}

QTextCharFormat makeColorFormat(const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

QTextCharFormat makeTokenFormat(GlToken::Kind kind, bool editable) {
    const ThemeColors& colors = themeColors();
    switch (kind) {
    case GlToken::Kind::Function: return makeColorFormat(selectThemeColor({0x82, 0xb8, 0xf0}, {0x17, 0x5a, 0xb0}));
    case GlToken::Kind::Keyword: return makeColorFormat(colors.dimText);
    case GlToken::Kind::Number: break;
    default: return makeColorFormat(colors.text);
    }
    QTextCharFormat number = makeColorFormat(selectThemeColor(colors.accent, colors.accent.darker(125)));
    if (editable) number.setUnderlineStyle(QTextCharFormat::DotLine);
    return number;
}

}  // namespace

QFont getCodeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QGuiApplication::font().pointSizeF() * 0.9);
    return font;
}

void writeCodeLine(const QTextBlock& block, const CodeLine& line, bool editable) {
    QTextBlockFormat blockFormat;
    blockFormat.setLeftMargin(hangingIndent);
    blockFormat.setTextIndent(-hangingIndent);
    blockFormat.setLineHeight(2, QTextBlockFormat::LineDistanceHeight);
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    cursor.setBlockFormat(blockFormat);
    for (const GlToken& token : line.tokens) cursor.insertText(token.text, makeTokenFormat(token.kind, editable));
    // Non-breaking spaces make a trailing comment wrap as one unit.
    const QString comment = line.tokens.isEmpty() || line.comment.isEmpty()
                                ? line.comment
                                : ' ' + line.comment.mid(1).replace(' ', QChar::Nbsp);
    cursor.insertText(comment, makeColorFormat(selectThemeColor({0x8f, 0xb5, 0x84}, {0x3a, 0x74, 0x2c})));
}

CodeLabel::CodeLabel() {
    setProperty("role", "formula");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
}

void CodeLabel::setLines(const QList<CodeLine>& lines) {
    lines_ = lines;
    QTextDocument text;
    text.setDefaultFont(getCodeFont());
    QTextCursor end(&text);
    for (const CodeLine& line : lines) {
        if (!text.isEmpty()) end.insertBlock();
        writeCodeLine(text.lastBlock(), line, false);
    }
    setText(text.toHtml());
    setAccessibleDescription(text.toPlainText());
}

void CodeLabel::changeEvent(QEvent* event) {
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) setLines(lines_);
}

}  // namespace burnish
