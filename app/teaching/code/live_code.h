#pragma once

#include "document/document.h"
#include "teaching/code/gl_call_validator.h"
#include "teaching/code/listing.h"

namespace burnish {

// Presents a document as GL calls with editable numeric arguments. The renderer validates each new value before it is
// applied to the document.
class LiveCode : public QObject {
    Q_OBJECT

public:
    struct Rejection {
        CodeArgument number;
        QString error;  // The GL error name, or empty if the text could not be parsed.
        QString reason;
        std::optional<float> value;  // Shown in the listing instead of the document's value.
    };

    explicit LiveCode(Document& document, QObject* parent = nullptr);

    // The listing tracks the document only while active.
    void setActive(bool active);
    void setForm(GlForm form);
    void setImageSize(QSize size);

    // The lines affected by the latest change are marked as changed.
    const QList<CodeLine>& lines() const { return lines_; }
    QString toText() const;
    // Cleared when a value is accepted or the calls change.
    const std::optional<Rejection>& rejection() const { return rejection_; }

    // Returns the scene's value for `number`, regardless of the GlForm.
    std::optional<float> getValue(const CodeArgument& number);
    // Submits `from` plus `steps` steps. A step is about 1/100 of the slider range. With `useFineSteps`, the result is
    // rounded to a tenth of a step.
    void stepValue(const CodeArgument& number, float from, double steps, bool useFineSteps);
    // Parses and submits a literal, such as 0.5f or 0x7FFFFFFF.
    void enterLiteral(const CodeArgument& number, const QString& text);
    // Closes the undo step that holds the values submitted since the previous call.
    void finishEdit();

signals:
    void updated();

private:
    enum class Highlight { Changes, None };

    void updateListing(Highlight highlight);
    void updateLines();
    void submitValue(const GlCall& call, int component, double literal);

    Document& document_;
    GlForm form_ = GlForm::Float;
    QSize imageSize_;
    Listing listing_;
    Listing previousListing_;
    int material_ = -1;
    // The face whose GL_AMBIENT or GL_DIFFUSE call is being edited. The two calls stay separate until finishEdit(), so
    // that a drag can pass through equal colours.
    std::optional<Face> unmergedFace_;
    QList<CodeLine> lines_;
    std::optional<Rejection> rejection_;
    std::optional<GlCallValidator> validator_;
    bool active_ = false;
};

}  // namespace burnish
