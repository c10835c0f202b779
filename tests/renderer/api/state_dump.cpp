#include "state_dump.h"

#include "registry.h"

#include <array>
#include <cstring>
#include <functional>

namespace burnish::test {
namespace {

struct StateQuery {
    QString name;
    std::function<void(GLfloat*)> readValues;
};

bool isValidQuery(const StateQuery& query) {
    std::array<GLfloat, 16> values{};
    query.readValues(values.data());
    return glGetError() == GL_NO_ERROR;
}

QList<StateQuery> listValidQueries() {
    using Getter = void (*)(GLenum, GLenum, GLfloat*);
    const std::array<std::pair<const char*, Getter>, 8> targets{{{"GL_LIGHT0", glGetLightfv},
                                                                 {"GL_LIGHT7", glGetLightfv},
                                                                 {"GL_FRONT", glGetMaterialfv},
                                                                 {"GL_BACK", glGetMaterialfv},
                                                                 {"GL_S", glGetTexGenfv},
                                                                 {"GL_Q", glGetTexGenfv},
                                                                 {"GL_TEXTURE_ENV", glGetTexEnvfv},
                                                                 {"GL_TEXTURE_2D", glGetTexParameterfv}}};
    const QMap<QString, GLenum>& enumerators = getGlRegistry().enumerators;
    QList<StateQuery> queries;
    for (const QString& name : enumerators.keys()) {
        const GLenum value = enumerators[name];
        queries.append({name, [value](GLfloat* out) { glGetFloatv(value, out); }});
        for (const auto& [target, getter] : targets) {
            queries.append({target + ("." + name), [value, get = getter, targetEnum = enumerators[target]](
                                                       GLfloat* out) { get(targetEnum, value, out); }});
        }
    }
    queries.append({"plane", [](GLfloat* out) {
                        std::array<GLdouble, 4> plane{};
                        glGetClipPlane(GL_CLIP_PLANE0, plane.data());
                        std::ranges::copy(plane, out);
                    }});
    queries.removeIf(std::not_fn(isValidQuery));
    return queries;
}

}  // namespace

StateDump dumpState() {
    glGetError();
    static const QList<StateQuery> queries = listValidQueries();
    StateDump dump;
    for (const StateQuery& query : queries) {
        std::array<GLfloat, 16> values{};
        query.readValues(values.data());
        dump[query.name] = {values.begin(), values.end()};
    }
    return dump;
}

QString listStateDifferences(const StateDump& a, const StateDump& b) {
    QStringList names = a.keys();
    // Compares bytes, so that NaN equals itself.
    names.removeIf([&](const QString& name) {
        return std::memcmp(a[name].constData(), b[name].constData(), a[name].size() * sizeof(double)) == 0;
    });
    return names.join(' ');
}

}  // namespace burnish::test
