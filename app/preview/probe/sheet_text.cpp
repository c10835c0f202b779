// Formats a worksheet as plain text.
#include "preview/probe/sheet_writer.h"

namespace burnish {
namespace {

constexpr int nameColumnWidth = 15;

// Returns the cell's symbol, printed on the upper line, and its value, printed on the lower line.
std::pair<QString, QString> formatAsText(const SheetCell& cell) {
    const QString color = QString("(%1 %2 %3)")
                              .arg(SheetWriter::formatFixed(cell.color.r), SheetWriter::formatFixed(cell.color.g),
                                   SheetWriter::formatFixed(cell.color.b));
    switch (cell.kind) {
    case SheetCell::Kind::Symbol: return {{}, cell.symbol};
    case SheetCell::Kind::Number: return {cell.symbol, cell.valueText};
    case SheetCell::Kind::Reciprocal: return {"1 / (" + cell.symbol + ')', "1 / (" + cell.valueText + ')'};
    case SheetCell::Kind::Rgb:
        return {cell.tracked ? SheetWriter::tr("%1, tracked").arg(cell.symbol) : cell.symbol, color};
    case SheetCell::Kind::Swatch: break;
    }
    return {(cell.symbol + ' ' + cell.valueText).trimmed(), color};
}

QString formatAsText(const SheetRow& row, bool indented) {
    const int indent = indented ? nameColumnWidth : 0;
    QString symbolLine(indent, ' ');
    QString line = row.name.leftJustified(indent - 1) + QString(indented, ' ');
    for (const SheetCell& cell : row.cells) {
        const auto [symbol, value] = formatAsText(cell);
        symbolLine = symbolLine.leftJustified(line.size()) + symbol + ' ';
        line = (line + value + ' ').leftJustified(symbolLine.size());
    }
    line += (row.cells.isEmpty() ? "" : " ") + row.remark;
    QString text;
    for (QString part : {symbolLine, line}) {
        while (part.endsWith(' ')) part.chop(1);
        if (!part.isEmpty()) text += "  " + part + '\n';
    }
    return text;
}

}  // namespace

QString formatWorksheet(const Worksheet& sheet) {
    QStringList blocks;
    for (const SheetBlock& block : sheet) {
        QString text = block.title + '\n';
        bool indented = false;
        for (const SheetRow& row : block.rows) {
            // A row without a name continues the previous row.
            indented = indented || !row.name.isEmpty();
            text += formatAsText(row, indented);
        }
        blocks.append(text);
    }
    return blocks.join('\n');
}

}  // namespace burnish
