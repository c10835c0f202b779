#include "mtl.h"

#include "../job.h"
#include "text.h"

#include <QHash>

namespace burnish {
namespace {

// Takes up to that many numbers from the start of the text.
QList<float> takeNumbers(std::string_view& text, int most) {
    QList<float> numbers;
    for (std::string_view rest = text; numbers.size() < most; text = rest) {
        const std::optional<double> number = toNumber(takeWord(rest));
        if (!number) break;
        numbers << static_cast<float>(*number);
    }
    return numbers;
}

std::optional<glm::vec3> parseMtlColor(std::string_view text) {
    std::string_view afterForm = text;
    const bool xyz = isKeyword(takeWord(afterForm), "xyz");
    const QList<float> numbers = takeNumbers(xyz ? afterForm : text, 3);
    if (numbers.isEmpty()) return std::nullopt;
    const glm::vec3 color(numbers[0], numbers.value(1, numbers[0]), numbers.value(2, numbers[0]));
    // From CIE XYZ to the primaries of sRGB.
    constexpr glm::mat3 toRgb(3.2406F, -0.9689F, 0.0557F, -1.5372F, 1.8758F, -0.2040F, -0.4986F, 0.0415F, 1.0570F);
    return xyz ? toRgb * color : color;
}

// Applies the option at the start of the text, if there is one, and takes it.
bool takeMapOption(std::string_view& text, Texture& texture) {
    std::string_view rest = text;
    const QString option = decoded(takeWord(rest)).toLower();
    static const QStringList withOneWord{"-blendu",     "-blendv",  "-bm",     "-boost", "-cc",
                                         "-colorspace", "-imfchan", "-texres", "-type"};
    if (option == "-s") {
        const QList<float> scale = takeNumbers(rest, 3);
        texture.transform[0].x = scale.value(0, 1);
        texture.transform[1].y = scale.value(1, 1);
    } else if (option == "-o") {
        const QList<float> offset = takeNumbers(rest, 3);
        texture.transform[2] = {offset.value(0), offset.value(1), 1};
    } else if (option == "-t" || option == "-mm") {
        takeNumbers(rest, 3);
    } else if (option == "-clamp") {
        texture.wrapU = texture.wrapV = isKeyword(takeWord(rest), "on") ? Wrap::Clamp : Wrap::Repeat;
    } else if (withOneWord.contains(option)) {
        takeWord(rest);
    } else {
        return false;
    }
    text = rest;
    return true;
}

// Takes options from the start of the text, and returns what follows them.
std::string_view afterMapOptions(std::string_view text, Texture& texture) {
    while (takeMapOption(text, texture)) {
    }
    return trimmed(text);
}

std::optional<Texture> parseMap(std::string_view text) {
    Texture texture;
    text = nameIn(afterMapOptions(text, texture));
    // Some exporters put options after the name.
    if (const std::size_t dash = text.find(" -", text.find('.')); dash != std::string_view::npos) {
        if (Texture trial = texture; afterMapOptions(text.substr(dash), trial).empty()) {
            texture = trial;
            text = trimmed(text.substr(0, dash));
        }
    }
    texture.path = decoded(text);
    return texture.path.isEmpty() ? std::nullopt : std::optional(texture);
}

// One material's statements, by their keyword in lower case.
class MtlStatements {
public:
    explicit MtlStatements(QStringList& warnings) : warnings_(warnings) {}

    void add(const QString& keyword, std::string_view text) {
        texts_[keyword] = QByteArrayView(trimmed(text)).toByteArray();
    }

    MtlEntry entry() const {
        Material material{.name = name(), .texture = parseMap(text("map_Kd"))};
        Side side;
        side.ambient = color("Ka", side.ambient);
        side.diffuse = color("Kd", material.texture ? Color(1) : side.diffuse);
        // Black under a texture means that the texture stands in its place.
        if (material.texture && side.diffuse == Color(0, 0, 0, 1)) side.diffuse = Color(1);
        // MeshLab and others write `Tr 1` for what is opaque, and nobody exports what cannot be seen.
        const float transparency = number("Tr").value_or(0);
        side.diffuse.a = number("d").value_or(transparency < 1 ? 1 - transparency : 1);
        side.emission = color("Ke", side.emission);
        // Illumination models 0 and 1 have no highlight. Nor has an exponent of 0, with which GL would whiten
        // everything.
        const std::optional<float> exponent = number("Ns");
        if (number("illum").value_or(2) >= 2 && exponent.value_or(1) > 0) side.specular = color("Ks", side.specular);
        constexpr float usualExponent = 32;
        side.shininess = exponent.value_or(side.specular == Side().specular ? 0 : usualExponent);
        material.setSide(Face::FrontAndBack, side);
        return {texts_.value("newmtl"), material, listMapNames()};
    }

private:
    QStringList listMapNames() const {
        static const QStringList otherMapKeywords{"bump", "decal", "disp", "norm", "refl"};
        QStringList names;
        for (const auto& [keyword, statement] : texts_.asKeyValueRange()) {
            if (!keyword.startsWith("map_") && !otherMapKeywords.contains(keyword)) continue;
            if (const std::optional<Texture> map = parseMap(textOf(statement))) names << map->path;
        }
        return names;
    }

    QString name() const { return decoded(nameIn(text("newmtl"))); }

    std::string_view text(const QString& keyword) const {
        const auto found = texts_.find(keyword.toLower());
        return found == texts_.end() ? std::string_view() : textOf(*found);
    }

    template <class Value>
    std::optional<Value> checked(const QString& keyword, std::optional<Value> value) const {
        if (!value && !text(keyword).empty()) {
            warnings_ << ImportJob::tr("“%1 %2” in the material “%3” was not understood.")
                             .arg(keyword, decoded(text(keyword).substr(0, 40)), name());
        }
        return value;
    }

    std::optional<float> number(const QString& keyword) const {
        std::string_view rest = withoutComment(text(keyword));
        if (isKeyword(rest.substr(0, 5), "-halo")) takeWord(rest);
        return checked<float>(keyword, toNumber(takeWord(rest)));
    }

    Color color(const QString& keyword, const Color& fallback) const {
        glm::vec3 value = checked(keyword, parseMtlColor(withoutComment(text(keyword)))).value_or(fallback);
        // Only a glow is ever meant to be this bright.
        if (keyword != "Ke" && std::max({value.r, value.g, value.b}) > 10) {
            warnings_ << ImportJob::tr("Colours far above 1 were taken to run from 0 to 255.");
            value /= 255;
        }
        return {value, 1};
    }

    QHash<QString, QByteArray> texts_;
    QStringList& warnings_;
};

}  // namespace

QList<MtlEntry> parseMtl(const QByteArray& content, QStringList& warnings) {
    QList<MtlEntry> entries;
    std::optional<MtlStatements> statements;
    std::string joined;
    qint64 lineNumber = 0;
    for (std::string_view text = textOf(content); !text.empty();) {
        std::string_view line = takeStatement(text, joined, lineNumber);
        const QString keyword = decoded(takeWord(line)).toLower();
        if (keyword.contains(QChar::Nbsp))
            warnings
                << ImportJob::tr("Line %1 of a material library has no-break spaces, and was skipped.").arg(lineNumber);
        if (keyword == "newmtl") {
            if (statements) entries << statements->entry();
            statements.emplace(warnings);
        }
        if (statements) statements->add(keyword, line);
    }
    if (statements) entries << statements->entry();
    return entries;
}

}  // namespace burnish
