// Syntax highlighting of GL calls in the theme's colours.
#pragma once

#include "teaching/code/listing.h"

#include <QLabel>

class QTextBlock;

namespace burnish {

QFont getCodeFont();
// Replaces the text of `block` with `line`. Numbers are underlined if `editable` is true.
void writeCodeLine(const QTextBlock& block, const CodeLine& line, bool editable = true);

// A read-only, selectable code listing. The accessible description is the plain text of the lines.
class CodeLabel : public QLabel {
    Q_OBJECT

public:
    CodeLabel();

    void setLines(const QList<CodeLine>& lines);

protected:
    void changeEvent(QEvent* event) override;

private:
    QList<CodeLine> lines_;
};

}  // namespace burnish
