#include "teaching/lessons/lesson_file.h"

#include "models/files/file_error.h"
#include "models/files/json_file.h"
#include "models/files/scene_fields.h"
#include "models/files/texture_file.h"
#include "models/library/default_scene.h"
#include "models/library/presets.h"
#include "models/palette/fit.h"
#include "teaching/lessons/lesson_shapes.h"

#include <QLocale>
#include <QRegularExpression>

namespace burnish {
namespace {

constexpr qsizetype maxControlCount = 24;
constexpr qsizetype maxGoalCount = 12;

class LessonFile {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

// Lesson files are written by hand, so a misspelt key must be an error instead of being treated as absent.
void rejectUnknownKeys(const JsonFields& fields, const QStringList& known) {
    for (const QString& key : fields.object().keys()) {
        if (!known.contains(key))
            fields.throwInvalidValue(qUtf8Printable(key),
                                     LessonFile::tr("one of these keys: %1").arg(known.join(", ")));
    }
}

// Recursively rejects the keys in `fields` that are not in `serialized`.
void rejectUnknownKeys(JsonFields& fields, const QJsonObject& serialized) {
    rejectUnknownKeys(fields, serialized.keys());
    for (const QString& key : fields.object().keys()) {
        const QJsonValue known = serialized[key];
        if (known.isObject()) {
            fields.mapGroup(qUtf8Printable(key),
                            [&](JsonFields& inner) { rejectUnknownKeys(inner, known.toObject()); });
        } else if (known[0].isObject()) {
            QList<int> items;
            fields.mapList(qUtf8Printable(key), items,
                           [&](JsonFields& inner, int) { rejectUnknownKeys(inner, known[0].toObject()); });
        }
    }
}

// Serialisation omits empty and unused fields, so `schemaValue`, if given, supplies the set of valid keys.
template <class T>
void readStrictly(JsonFields& fields, const char* key, T& value, const std::optional<T>& schemaValue = {}) {
    fields.mapGroup(key, [&](JsonFields& inner) {
        describeFields(inner, value);
        rejectUnknownKeys(inner, toJson(schemaValue.value_or(value)));
    });
}

QJsonValue selectTranslation(const QJsonObject& translations) {
    for (const QString& language : QLocale().uiLanguages() + QStringList{"en"}) {
        for (const QString& key : {language, language.section('-', 0, 0)}) {
            if (translations.contains(key)) return translations[key];
        }
    }
    return translations.isEmpty() ? QJsonValue() : translations.begin().value();
}

// Accepts a string, a list of paragraphs, or an object that maps language codes to either.
QString readText(const JsonFields& fields, const char* key, bool required = false) {
    QJsonValue value = fields.object()[key];
    if (value.isUndefined() && !required) return {};
    if (value.isObject()) value = selectTranslation(value.toObject());
    QStringList paragraphs;
    for (const auto paragraph : value.isArray() ? value.toArray() : QJsonArray{value})
        paragraphs << paragraph.toString();
    if (paragraphs.isEmpty() || paragraphs.contains(QString()))
        fields.throwInvalidValue(key, LessonFile::tr("given, as text in quotes"));
    return paragraphs.join('\n');
}

Setting readSetting(JsonFields& fields) {
    QString key;
    fields.mapField("value", key);
    const std::optional<Setting> setting = findSetting(key);
    if (!setting) {
        fields.throwInvalidValue(
            "value", LessonFile::tr("a name such as material.diffuse, light0.spotCutoff or twoSided, and “%1” "
                                    "is none")
                         .arg(key));
    }
    return *setting;
}

std::optional<glm::vec4> readValue(JsonFields& fields, const char* key, const Setting& setting) {
    if (!fields.object().contains(key)) return {};
    if (setting.kind == Setting::Kind::Switch) {
        bool on = false;
        fields.mapField(key, on);
        return glm::vec4(on ? 1 : 0);
    }
    if (setting.kind == Setting::Kind::Choice) {
        QStringList names;
        for (const Setting::Option& option : setting.options) names << option.key;
        return glm::vec4(float(fields.mapNameIndex(key, 0, names)));
    }
    glm::vec4 value(0);
    fields.mapNumbers(key, {&value.x, std::size_t(setting.componentCount())}, setting.allowed);
    return value;
}

void readControl(JsonFields& fields, Control& control) {
    rejectUnknownKeys(fields, QStringList{"value", "label", "min", "max", "answer"});
    Setting& setting = control.setting = readSetting(fields);
    if (const QString label = readText(fields, "label"); !label.isEmpty()) setting.label = label;
    fields.mapField("min", setting.sliderRange.min, setting.allowed);
    fields.mapField("max", setting.sliderRange.max, setting.allowed);
    if (setting.sliderRange.max <= setting.sliderRange.min)
        fields.throwInvalidValue("max", LessonFile::tr("above “min”"));
    control.answer = readValue(fields, "answer", setting);
}

void readBounds(JsonFields& fields, Goal& goal) {
    goal.componentCount = goal.setting.componentCount();
    float tolerance = goal.setting.kind == Setting::Kind::Index ? 0.5F : 0.02F;
    fields.mapField("within", tolerance, {.min = 0});
    const std::optional<glm::vec4> exact = readValue(fields, "is", goal.setting);
    const std::optional<glm::vec4> min = exact ? *exact - tolerance : readValue(fields, "min", goal.setting);
    const std::optional<glm::vec4> max = exact ? *exact + tolerance : readValue(fields, "max", goal.setting);
    if (!min && !max) fields.throwInvalidValue("is", LessonFile::tr("given, or else “min” or “max”"));
    if (min) goal.min = *min;
    if (max) goal.max = *max;
    if (glm::any(glm::lessThan(goal.max, goal.min))) fields.throwInvalidValue("max", LessonFile::tr("above “min”"));
}

void readGoal(JsonFields& fields, Goal& goal) {
    rejectUnknownKeys(fields,
                      QStringList{"text", "value", "point", "vectors", "likeness", "is", "within", "min", "max"});
    const QJsonObject& json = fields.object();
    goal.text = readText(fields, "text", true);
    if (int(json.contains("value")) + int(json.contains("point")) + int(json.contains("likeness")) != 1)
        fields.throwInvalidValue("value",
                                 LessonFile::tr("given, or else “point” or “likeness”, and only one of the three"));
    if (json.contains("likeness")) {
        goal.kind = Goal::Kind::Similarity;
        fields.mapField("likeness", goal.min.x, {0, 1});
        return;
    }
    if (json.contains("point")) {
        goal.kind = Goal::Kind::Point;
        fields.mapNumbers("point", {&goal.point.x, 2}, {-1, 1});
        fields.mapField("vectors", goal.vectors);
        if (goal.vectors.contains(QRegularExpression("[^NLVH]")))
            fields.throwInvalidValue("vectors", LessonFile::tr("some of the letters N, L, V and H"));
        if (json["is"].isArray() || json["min"].isArray() || json["max"].isArray())
            goal.setting.kind = Setting::Kind::Rgb;
    } else {
        goal.setting = readSetting(fields);
    }
    readBounds(fields, goal);
}

void readScene(JsonFields& fields, const QString& path, Scene& scene) {
    rejectUnknownKeys(fields, QStringList{"shape", "material", "lighting", "camera", "display", "palette"});
    const QStringList shapes = listLessonShapeKeys();
    scene.model = makeLessonShape(shapes[fields.mapNameIndex("shape", shapes.indexOf("sphere"), shapes)]);
    QList<Material>& materials = scene.model.materials;
    materials[0] = {.name = materials[0].name};
    readStrictly(fields, "material", materials[0]);
    if (const QStringList missing = loadTextures(materials, path, {}); !missing.isEmpty())
        throw FileError(path, missing.first());
    scene.model.markImported();
    readStrictly(fields, "lighting", scene.lighting, {Lighting{.lights = {Light{.enabled = true}}}});
    readStrictly(fields, "camera", scene.camera);
    readStrictly(fields, "display", scene.display);
    readStrictly(fields, "palette", scene.palette, {Palette{.ramps = {Ramp{"ramp", {RampStop()}}}}});
    if (!scene.palette.ramps.isEmpty()) scene.palette.automatic = false;
}

void readTargets(JsonFields& fields, Lesson& lesson) {
    QStringList names;
    fields.mapStrings("targets", names);
    for (const QString& name : std::as_const(names)) {
        const auto preset = std::ranges::find_if(getBuiltInPresets(), [&](const Preset& candidate) {
            return candidate.material.name.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (preset == getBuiltInPresets().end())
            fields.throwInvalidValue("targets",
                                     LessonFile::tr("names of built-in presets, and “%1” is none").arg(name));
        lesson.targets << preset->material;
    }
}

template <class T, class ReadItem>
void readBoundedList(JsonFields& fields, const char* key, qsizetype maxCount, QList<T>& items, ReadItem read) {
    const qsizetype count = fields.object()[key].toArray().size();
    if (count < 1 || count > maxCount)
        fields.throwInvalidValue(key, LessonFile::tr("a list of 1 to %1 objects").arg(maxCount));
    fields.mapList(key, items, read);
}

void readLessonFields(JsonFields& fields, Lesson& lesson) {
    rejectUnknownKeys(fields, QStringList{"format", "version", "title", "explanation", "formula", "task", "hint",
                                          "conclusion", "scene", "controls", "goals", "targets"});
    lesson.title = readText(fields, "title", true);
    lesson.explanation = readText(fields, "explanation");
    lesson.formula = readText(fields, "formula");
    lesson.task = readText(fields, "task", true);
    lesson.hint = readText(fields, "hint");
    lesson.conclusion = readText(fields, "conclusion");
    fields.mapGroup("scene", [&](JsonFields& inner) { readScene(inner, lesson.path, lesson.scene); });
    readBoundedList(fields, "controls", maxControlCount, lesson.controls, readControl);
    // Freeze the palette if a control sets a colour index, so that the ramps are not refitted.
    const auto isIndexControl = [](const auto& control) { return control.setting.kind == Setting::Kind::Index; };
    if (lesson.scene.display.colorMode == ColorMode::Index && std::ranges::any_of(lesson.controls, isIndexControl)) {
        lesson.scene = resolvePalette(lesson.scene);
        lesson.scene.palette.automatic = false;
    }
    readBoundedList(fields, "goals", maxGoalCount, lesson.goals, readGoal);
    readTargets(fields, lesson);
    if (lesson.buildAnswerScene() == lesson.scene)
        fields.throwInvalidValue("controls", LessonFile::tr("a list in which some “answer” changes the scene"));
    char16_t letter = u'A';
    for (Goal& goal : lesson.goals) {
        if (goal.kind == Goal::Kind::Point) goal.letter = letter++;
    }
}

}  // namespace

Lesson readLesson(const QString& path) {
    Lesson lesson{.path = path, .scene = makeSceneWithModel(makeLessonShape("sphere"))};
    readJsonFile(path, "burnish-lesson", [&](JsonFields& fields) { readLessonFields(fields, lesson); });
    return lesson;
}

}  // namespace burnish
