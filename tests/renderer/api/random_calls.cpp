#include "random_calls.h"

#include "offscreen/offscreen_context.h"

#include <burnish/probe.h>

#include <limits>
#include <map>
#include <tuple>

namespace burnish::test {
namespace {

// More elements than any call accesses when its integer arguments are small.
constexpr std::size_t scratchSize = 1 << 13;
constexpr int maxSmallInteger = 17;

struct Invoker {
    void (*invoke)(RandomCallGenerator& calls, OSMESAproc address) = nullptr;
    bool takesPointer = false;
};

template <class Result, class... Parameters>
Invoker makeInvoker(Result (*)(Parameters...)) {
    return {[]([[maybe_unused]] RandomCallGenerator& calls, OSMESAproc address) {
                std::apply(reinterpret_cast<Result (*)(Parameters...)>(address),
                           std::tuple<Parameters...>{calls.generateArgument<Parameters>()...});
            },
            (std::is_pointer_v<Parameters> || ...)};
}

Invoker findInvoker(const QString& name) {
#define BURNISH_ENTRY_POINT(function) {#function, makeInvoker(function)},
    static const std::map<std::string_view, Invoker> invokers{
#include "entry_points.inc"
    };
#undef BURNISH_ENTRY_POINT
    return invokers.at(name.toStdString());
}

// True for entry points whose integer arguments set a loop count, or how much memory a later call reads.
bool needsSmallIntegers(const QString& name) {
    return name.startsWith("glPixelStore") || name.startsWith("glEvalMesh") || name == "glDrawArrays" ||
           name == "glArrayElement";
}

}  // namespace

RandomCallGenerator::RandomCallGenerator(quint32 seed)
    : rng_(seed), floats_(scratchSize), indices_(scratchSize), output_(4 * scratchSize) {
    for (float& value : floats_) value = generateFloat();
    for (GLuint& index : indices_) index = rng_.pickInt(maxSmallInteger);
    doubles_.assign(floats_.begin(), floats_.end());
}

void RandomCallGenerator::callEntryPoint(const QString& name) {
    const Invoker invoker = findInvoker(name);
    parameters_ = getGlRegistry().commands[name];
    useSmallIntegers_ = invoker.takesPointer || needsSmallIntegers(name);
    if (name == "glPixelStoref") {
        glPixelStoref(generateArgument<GLenum>(), rng_.pickFloat(-1, maxSmallInteger));
    } else {
        invoker.invoke(*this, OSMesaGetProcAddress(qPrintable(name)));
    }
}

void RandomCallGenerator::callRandomEntryPoint() {
    static const QStringList names = getGlRegistry().commands.keys();
    const QString name = rng_.isOneIn(6)
                             ? rng_.pickOne({"glEnable", "glEnable", "glEnableClientState", "glEnd", "glEndList"})
                             : names[rng_.pickInt(int(names.size()))];
    // Mutually recursive display lists can validly take an impractically long time to execute.
    if (name.startsWith("glCallList") && getInteger(GL_LIST_INDEX) != 0) return;
    callEntryPoint(name);
}

void RandomCallGenerator::drawRandomPrimitive() {
    glBegin(rng_.pickInt(GL_POLYGON + 1));
    for (int vertexCount = rng_.pickInt(9); vertexCount > 0; --vertexCount) {
        callEntryPoint(
            rng_.pickOne({"glColor4f", "glIndexf", "glNormal3f", "glTexCoord4f", "glMaterialfv", "glEdgeFlag"}));
        callEntryPoint(rng_.pickOne({"glVertex2f", "glVertex3f", "glVertex3f", "glVertex4f"}));
    }
    glEnd();
}

float RandomCallGenerator::generateFloat() {
    using Limits = std::numeric_limits<float>;
    if (!rng_.isOneIn(12))
        return rng_.pickOne({rng_.pickFloat(-1.5F, 1.5F), rng_.pickFloat(0, 1), rng_.pickFloat(0, 4)});
    const float sign = rng_.pickOne({-1.F, 1.F});
    return sign * rng_.pickOne({0.F, 1.F, 300.F, 1e5F, 3e9F, 1e20F, Limits::max(), Limits::denorm_min(),
                                Limits::infinity(), Limits::quiet_NaN()});
}

// The registry does not specify which of these enumerators a parameter such as GL_FOG_MODE accepts.
GLenum RandomCallGenerator::pickEnumValue() {
    return rng_.pickOne({GL_LINEAR, GL_NEAREST, GL_LINEAR_MIPMAP_LINEAR, GL_CLAMP, GL_CLAMP_TO_EDGE_SGIS, GL_EXP2,
                         GL_DECAL, GL_BLEND, GL_REPLACE, GL_SPHERE_MAP, GL_OBJECT_LINEAR});
}

qint64 RandomCallGenerator::generateInteger(const RegistryParameter& parameter) {
    using Limits = std::numeric_limits<GLint>;
    if (!parameter.enumValues.empty() && !rng_.isOneIn(20))
        return parameter.enumValues[rng_.pickInt(int(parameter.enumValues.size()))];
    if (!useSmallIntegers_ && parameter.name == "param" && rng_.isOneIn(2)) return pickEnumValue();
    if (!useSmallIntegers_ && rng_.isOneIn(8))
        return rng_.pickOne({Limits::min(), Limits::max(), -70000, 70000, 1 << 30});
    if (parameter.name == "level" || parameter.name == "border") return rng_.pickOne({0, 0, 0, 1, rng_.pickInt(20)});
    return rng_.pickOne({0, 1, 2, 3, 4, rng_.pickInt(maxSmallInteger + 2) - 1, rng_.pickInt(maxSmallInteger)});
}

}  // namespace burnish::test
