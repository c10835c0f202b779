#include "teaching/code/live_code.h"

#include "document/material_edits.h"
#include "models/scene/gl_features.h"

#include <algorithm>
#include <cmath>

namespace burnish {
namespace {

template <class Owner>
void setComponent(const Parameter<Owner>& parameter, Owner& owner, int component, float value) {
    glm::vec4 vector = parameter.getValue(owner);
    vector[component] = value;
    parameter.setValue(owner, vector);
}

void setSideComponent(Side& side, const CodeArgument& number, float value) {
    const bool linked = number.source.includesAmbient && isAmbientEqualToDiffuse(side);
    setComponent(sideParameters.at(number.source.parameter), side, number.component, value);
    if (linked) copyDiffuseToAmbient(side);
}

void setLightingComponent(Lighting& lighting, const CodeArgument& number, float value) {
    const GlSource& source = number.source;
    if (source.kind == GlSource::Kind::SceneAmbient) {
        lighting.model.ambient[number.component] = value;
    } else {
        setComponent(lightParameters.at(source.parameter), lighting.lights.at(source.light), number.component, value);
    }
}

double getStepSize(const GlSource& source) {
    Range sliderRange{0, 1};
    if (source.kind == GlSource::Kind::Side) sliderRange = sideParameters.at(source.parameter).sliderRange;
    if (source.kind == GlSource::Kind::Light) sliderRange = lightParameters.at(source.parameter).sliderRange;
    return sliderRange.max > 10 ? 1 : 0.01;
}

std::optional<double> parseLiteral(const QString& input, GlForm form) {
    QString text = input.trimmed().replace(u'−', '-');
    bool valid = false;
    if (form == GlForm::Integer) {
        const int integer = text.toInt(&valid, text.contains('x', Qt::CaseInsensitive) ? 16 : 10);
        return valid ? std::optional<double>(integer) : std::nullopt;
    }
    if (text.endsWith('f', Qt::CaseInsensitive)) text.chop(1);
    const float number = text.replace(',', '.').toFloat(&valid);
    return valid && std::isfinite(number) ? std::optional<double>(number) : std::nullopt;
}

}  // namespace

LiveCode::LiveCode(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::displayedSceneChanged, this, [this] { updateListing(Highlight::Changes); });
    connect(&document, &Document::selectionChanged, this, [this] { updateListing(Highlight::Changes); });
    connect(&document, &Document::replaced, this, [this] {
        material_ = -1;
        updateListing(Highlight::None);
    });
}

void LiveCode::setActive(bool active) {
    active_ = active;
    updateListing(Highlight::Changes);
}

void LiveCode::setForm(GlForm form) {
    form_ = form;
    updateListing(Highlight::None);
}

void LiveCode::setImageSize(QSize size) {
    if (std::exchange(imageSize_, size) != size) updateListing(Highlight::None);
}

QString LiveCode::toText() const {
    QString result;
    for (const CodeLine& line : formatListing(listing_, listing_)) result += line.toText() + '\n';
    return result;
}

void LiveCode::updateListing(Highlight highlight) {
    if (!active_) return;
    const int material = document_.selection().material();
    // Selecting another material does not highlight its calls as changed.
    if (std::exchange(material_, material) != material) highlight = Highlight::None;
    const Listing listing = buildListing(document_.buildDisplayedScene(), material, form_, imageSize_, unmergedFace_);
    if (listing == listing_ && highlight == Highlight::Changes) return;
    previousListing_ = highlight == Highlight::Changes ? listing_ : listing;
    listing_ = listing;
    rejection_.reset();
    updateLines();
}

void LiveCode::updateLines() {
    Listing displayed = listing_;
    if (rejection_ && rejection_->value)
        findCall(displayed, rejection_->number.source)->value[rejection_->number.component] = *rejection_->value;
    lines_ = formatListing(displayed, rejection_ ? listing_ : previousListing_);
    emit updated();
}

std::optional<float> LiveCode::getValue(const CodeArgument& number) {
    const GlCall* call = findCall(listing_, number.source);
    return call ? std::optional(call->value[number.component]) : std::nullopt;
}

void LiveCode::stepValue(const CodeArgument& number, float from, double steps, bool useFineSteps) {
    const GlCall* call = findCall(listing_, number.source);
    if (!call) return;
    const double step = getStepSize(number.source);
    const double resolution = useFineSteps ? step / 10 : step;
    double literal = std::round((from + steps * step) / resolution) * resolution + 0.0;
    if (call->form == GlForm::Integer)
        literal = call->isColor ? convertColorToInteger(float(literal)) : std::round(std::clamp(literal, -1e9, 1e9));
    submitValue(GlCall(*call), number.component, literal);
}

void LiveCode::enterLiteral(const CodeArgument& number, const QString& text) {
    const GlCall* call = findCall(listing_, number.source);
    if (!call) return;
    if (const std::optional<double> literal = parseLiteral(text, call->form)) {
        submitValue(GlCall(*call), number.component, *literal);
        finishEdit();
        return;
    }
    const QString reason = call->form == GlForm::Integer
                               ? tr("“%1” is not a GLint, which is a whole number from -2147483648 to 2147483647.")
                               : tr("“%1” is not a GLfloat.");
    rejection_ = {number, {}, reason.arg(text)};
    updateLines();
}

void LiveCode::finishEdit() {
    document_.closeUndoStep();
    if (std::exchange(unmergedFace_, {})) updateListing(Highlight::Changes);
}

void LiveCode::submitValue(const GlCall& call, int component, double literal) {
    if (!validator_) validator_.emplace();
    const CodeArgument number{call.source, component};
    const GlCallValidator::Result result = validator_->executeCall(call, component, literal);
    if (!result.error.isEmpty()) {
        const QString reason = tr("%1 OpenGL ignores the call, and keeps the value %2.")
                                   .arg(describeValidRange(call))
                                   .arg(call.value[component]);
        rejection_ = {number, result.error, reason, float(literal)};
        updateLines();
        return;
    }
    if (std::exchange(rejection_, {})) updateLines();
    const QString label = QString("%1(%2)").arg(call.function, call.symbols.join(", "));
    if (call.source.kind == GlSource::Kind::Side) {
        if (call.symbols.contains("GL_AMBIENT") || call.symbols.contains("GL_DIFFUSE"))
            unmergedFace_ = call.source.face;
        editSelectedSides(document_, label, call.source.face,
                          [&](Side& side, Face, const Material&) { setSideComponent(side, number, result.value); });
    } else if (call.source.kind == GlSource::Kind::CurrentColor) {
        document_.editSelectedMaterials(
            label, [&](Material& material) { material.colorMaterial.color[component] = result.value; }, Merge::Yes);
    } else {
        document_.edit(
            label, [&](Scene& scene) { setLightingComponent(scene.lighting, number, result.value); }, Merge::Yes);
    }
}

}  // namespace burnish
