#pragma once

#include "teaching/code/live_code.h"

#include <QTextEdit>

class QLineEdit;

namespace burnish {

// The syntax-highlighted GL listing. A number is edited by a horizontal drag, or by a click and typing. Left and Right
// select a number, Up and Down change its value, and Enter opens the inline editor.
class CodeView : public QTextEdit {
    Q_OBJECT

public:
    explicit CodeView(LiveCode& code, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    struct Span {
        CodeArgument number;
        int start;
        int end;
    };

    struct Drag {
        float startValue;
        qreal x;
        double steps = 0;
        bool moved = false;
    };

    void updateLines();

    void updateHighlights();
    void scrollToFirstChange();
    QTextCursor makeRangeCursor(int start, int end) const;
    QRect computeSpanRect(const Span& span) const;
    const Span* findSpanAt(QPoint position) const;
    const Span* findSelectedSpan() const;
    void moveSelection(int offset);
    void openInlineEditor();
    void closeInlineEditor(bool accept);

    LiveCode& code_;
    QStringList lineTexts_;
    QList<Span> spans_;
    std::optional<CodeArgument> selectedNumber_;
    std::optional<Drag> drag_;
    QLineEdit* inlineEditor_;
};

}  // namespace burnish
