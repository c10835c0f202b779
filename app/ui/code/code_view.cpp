#include "ui/code/code_view.h"

#include "ui/code/code_text.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace burnish {
namespace {

constexpr qreal codeDragThreshold = 3;
constexpr qreal pixelsPerStep = 2;

}  // namespace

CodeView::CodeView(LiveCode& code, QWidget* parent)
    : QTextEdit(parent), code_(code), inlineEditor_(new QLineEdit(viewport())) {
    setAccessibleName(tr("GL calls"));
    setAccessibleDescription(tr("Left and Right choose a number, Up and Down change it, and Enter lets you type it."));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    const QFont fixed = getCodeFont();
    document()->setDefaultFont(fixed);
    setFont(fixed);

    inlineEditor_->setAccessibleName(tr("Number"));
    inlineEditor_->setFont(fixed);
    inlineEditor_->hide();
    connect(inlineEditor_, &QLineEdit::editingFinished, this, [this] { closeInlineEditor(true); });
    inlineEditor_->installEventFilter(this);
    connect(&code, &LiveCode::updated, this, &CodeView::updateLines);
}

// Rewrites only the changed lines, which keeps a drag fast and preserves the scroll position.
void CodeView::updateLines() {
    closeInlineEditor(false);
    const QList<CodeLine>& lines = code_.lines();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    while (document()->blockCount() < lines.size()) cursor.insertBlock();
    if (document()->blockCount() > lines.size()) {
        cursor.setPosition(document()->findBlockByNumber(int(lines.size())).position() - 1, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    }
    lineTexts_.resize(lines.size());
    spans_.clear();
    QTextBlock block = document()->begin();
    for (const CodeLine& line : lines) {
        const QString text = line.toText();
        if (std::exchange(lineTexts_[block.blockNumber()], text) != text) writeCodeLine(block, line);
        int position = block.position();
        for (const GlToken& token : line.tokens) {
            const int start = std::exchange(position, position + int(token.text.size()));
            if (token.kind == GlToken::Kind::Number) spans_.append({{line.source, token.component}, start, position});
        }
        block = block.next();
    }
    cursor.endEditBlock();
    updateHighlights();
    if (!drag_ && !hasFocus()) scrollToFirstChange();
}

void CodeView::updateHighlights() {
    const ThemeColors& colors = themeColors();
    QColor highlightColor = code_.rejection() ? colors.danger : colors.accent;
    highlightColor.setAlpha(48);
    QList<ExtraSelection> highlights;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (!code_.lines().value(block.blockNumber()).changed) continue;
        // A full-width selection covers one visual row, and a wrapped line has several.
        const QTextLayout& rows = *block.layout();
        for (int row = 0; row < std::max(rows.lineCount(), 1); ++row) {
            const int start = block.position() + (row == 0 ? 0 : rows.lineAt(row).textStart());
            ExtraSelection& highlight = highlights.emplace_back(ExtraSelection{makeRangeCursor(start, start), {}});
            highlight.format.setBackground(highlightColor);
            highlight.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    }
    if (const Span* span = findSelectedSpan()) {
        ExtraSelection& highlight =
            highlights.emplace_back(ExtraSelection{makeRangeCursor(span->start, span->end), {}});
        highlight.format.setForeground(colors.field);
        highlight.format.setBackground(code_.rejection() ? colors.danger : colors.accent);
    }
    setExtraSelections(highlights);
}

void CodeView::scrollToFirstChange() {
    const QList<CodeLine>& lines = code_.lines();
    const auto changed = std::ranges::find(lines, true, &CodeLine::changed);
    if (changed == lines.end()) return;
    const QRect lineRect = cursorRect(QTextCursor(document()->findBlockByNumber(int(changed - lines.begin()))));
    if (lineRect.top() < 0 || lineRect.bottom() + 2 * lineRect.height() > viewport()->height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + lineRect.top() - viewport()->height() / 3);
}

QTextCursor CodeView::makeRangeCursor(int start, int end) const {
    QTextCursor cursor(document());
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    return cursor;
}

QRect CodeView::computeSpanRect(const Span& span) const {
    return cursorRect(makeRangeCursor(span.start, span.start)) | cursorRect(makeRangeCursor(span.end, span.end));
}

const CodeView::Span* CodeView::findSpanAt(QPoint position) const {
    const int textPosition = cursorForPosition(position).position();
    const auto found = std::ranges::find_if(spans_, [&](const Span& span) {
        return span.start <= textPosition && textPosition <= span.end &&
               computeSpanRect(span).adjusted(-3, -1, 3, 1).contains(position);
    });
    return found == spans_.end() ? nullptr : &*found;
}

const CodeView::Span* CodeView::findSelectedSpan() const {
    const auto found =
        std::ranges::find_if(spans_, [this](const Span& span) { return span.number == selectedNumber_; });
    return found == spans_.end() ? nullptr : &*found;
}

void CodeView::moveSelection(int offset) {
    if (spans_.isEmpty()) return;
    const Span* current = findSelectedSpan();
    const Span& next =
        spans_.at(current ? std::clamp<qsizetype>(current - spans_.constData() + offset, 0, spans_.size() - 1) : 0);
    code_.finishEdit();
    selectedNumber_ = next.number;
    setTextCursor(makeRangeCursor(next.start, next.start));
    updateHighlights();
}

void CodeView::openInlineEditor() {
    const Span* span = findSelectedSpan();
    if (!span) return;
    QRect editorRect = computeSpanRect(*span).adjusted(-7, -4, 30, 4);
    editorRect.setWidth(std::max(editorRect.width(), 100));
    editorRect.moveRight(std::min(editorRect.right(), viewport()->width() - 1));
    inlineEditor_->setGeometry(editorRect);
    inlineEditor_->setText(makeRangeCursor(span->start, span->end).selectedText());
    inlineEditor_->selectAll();
    inlineEditor_->show();
    inlineEditor_->setFocus();
}

void CodeView::closeInlineEditor(bool accept) {
    if (inlineEditor_->isHidden()) return;
    const bool typed = accept && inlineEditor_->isModified();
    const QSignalBlocker blocker(inlineEditor_);
    if (inlineEditor_->hasFocus()) setFocus();
    inlineEditor_->hide();
    if (typed && selectedNumber_) code_.enterLiteral(*selectedNumber_, inlineEditor_->text());
}

// Consumes Enter and Escape, which the inline editor would propagate to the view. Escape is also a window shortcut.
bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != inlineEditor_ || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
        return QTextEdit::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape) return false;
    if (event->type() == QEvent::KeyPress) closeInlineEditor(key != Qt::Key_Escape);
    event->accept();
    return true;
}

void CodeView::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange || lineTexts_.isEmpty()) return;
    lineTexts_.clear();
    updateLines();
}

void CodeView::mousePressEvent(QMouseEvent* event) {
    closeInlineEditor(true);
    const Span* span = event->button() == Qt::LeftButton ? findSpanAt(event->pos()) : nullptr;
    selectedNumber_ = span ? std::optional(span->number) : std::nullopt;
    updateHighlights();
    if (span) {
        drag_ = Drag{*code_.getValue(span->number), event->position().x()};
    } else {
        QTextEdit::mousePressEvent(event);
    }
}

void CodeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (findSpanAt(event->pos())) {
        mousePressEvent(event);
    } else {
        QTextEdit::mouseDoubleClickEvent(event);
    }
}

void CodeView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_) {
        QTextEdit::mouseMoveEvent(event);
        viewport()->setCursor(findSpanAt(event->pos()) ? Qt::SizeHorCursor : Qt::IBeamCursor);
        return;
    }
    const qreal distance = event->position().x() - drag_->x;
    if (!drag_->moved && std::abs(distance) < codeDragThreshold) return;
    const bool isFineStep = event->modifiers().testFlag(Qt::ShiftModifier);
    *drag_ = {drag_->startValue, event->position().x(), drag_->steps + distance / pixelsPerStep / (isFineStep ? 10 : 1),
              true};
    code_.stepValue(*selectedNumber_, drag_->startValue, drag_->steps, isFineStep);
}

void CodeView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, {});
    if (!drag) {
        QTextEdit::mouseReleaseEvent(event);
    } else if (drag->moved) {
        code_.finishEdit();
    } else {
        openInlineEditor();
    }
}

void CodeView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<float> value = selectedNumber_ ? code_.getValue(*selectedNumber_) : std::nullopt;
    const bool isFineStep = event->modifiers().testFlag(Qt::ShiftModifier);
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        moveSelection(key == Qt::Key_Left ? -1 : 1);
    } else if (value && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        code_.stepValue(*selectedNumber_, *value, (key == Qt::Key_Up ? 1 : -1) * (isFineStep ? 0.1 : 1), isFineStep);
    } else if (value && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        openInlineEditor();
    } else {
        QTextEdit::keyPressEvent(event);
    }
}

void CodeView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat() && !drag_) code_.finishEdit();
    QTextEdit::keyReleaseEvent(event);
}

void CodeView::scrollContentsBy(int dx, int dy) {
    closeInlineEditor(true);
    QTextEdit::scrollContentsBy(dx, dy);
}

}  // namespace burnish
