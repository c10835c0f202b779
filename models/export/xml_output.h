#pragma once

#include "models/export/layout.h"
#include "models/export/output.h"

#include <QXmlStreamWriter>

namespace burnish {

// An XML writer whose long lists of numbers bypass QXmlStreamWriter and are written directly to the Output.
class XmlOutput {
public:
    using Attributes = QList<std::pair<QString, QString>>;
    using Content = std::function<void()>;

    XmlOutput(Output& output, const Layout& layout) : output_(output), xml_(&output.device()) {
        // The total size of the indentation is quadratic in the depth.
        constexpr int maxIndentedDepth = 100;
        xml_.setAutoFormatting(std::ranges::all_of(
            layout.nodes, [](const Layout::ExportNode& layoutNode) { return layoutNode.depth <= maxIndentedDepth; }));
        xml_.setAutoFormattingIndent(2);
        xml_.writeStartDocument();
    }

    // Attributes with an empty value are omitted.
    void openElement(const QString& name, const Attributes& attributes = {}) {
        xml_.writeStartElement(name);
        addAttributes(attributes);
    }
    void addAttributes(const Attributes& attributes) {
        for (const auto& [key, value] : attributes) {
            if (!value.isEmpty()) xml_.writeAttribute(key, value);
        }
    }
    void closeElement() { xml_.writeEndElement(); }
    void endDocument() { xml_.writeEndDocument(); }

    void writeElement(const QString& name, const Attributes& attributes, const Content& content = {}) {
        openElement(name, attributes);
        if (content) content();
        closeElement();
    }
    // Writes nested elements without attributes, outermost first, and calls `content` inside the innermost.
    void writeNestedElements(const QStringList& names, const Content& content) {
        for (const QString& name : names) openElement(name);
        content();
        for (qsizetype i = 0; i < names.size(); ++i) closeElement();
    }
    void writeTextElement(const QString& name, const QString& value, const Attributes& attributes = {}) {
        writeElement(name, attributes, [&] { xml_.writeCharacters(value); });
    }

    // Both functions add to the element that was just opened. The callback `write` writes the numbers to the Output.
    void writeNumbersAsText(const Content& write) {
        xml_.writeCharacters({});
        write();
    }
    void writeNumbersAsAttribute(const QByteArray& name, const Content& write) {
        output_.write(' ' + name + "=\"");
        write();
        output_.write("\"");
    }

private:
    Output& output_;
    QXmlStreamWriter xml_;
};

}  // namespace burnish
