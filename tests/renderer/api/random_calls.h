// Calls any GL entry point with random arguments, both valid and out of range. Pointer arguments are always valid.
#pragma once

#include "registry.h"
#include "support/rng.h"

#include <vector>

namespace burnish::test {

class RandomCallGenerator {
public:
    explicit RandomCallGenerator(quint32 seed);

    void callEntryPoint(const QString& name);
    void callRandomEntryPoint();
    void drawRandomPrimitive();

    // Generates the next argument of the current call.
    template <class T>
    T generateArgument() {
        const RegistryParameter& parameter = parameters_.takeFirst();
        if constexpr (std::is_pointer_v<T>) {
            return static_cast<T>(pickPointer<std::remove_pointer_t<T>>(parameter));
        } else if constexpr (std::is_floating_point_v<T>) {
            return T(parameter.name == "param" && rng_.isOneIn(2) ? float(pickEnumValue()) : generateFloat());
        } else {
            return T(generateInteger(parameter));
        }
    }

private:
    template <class T>
    void* pickPointer(const RegistryParameter& parameter) {
        if constexpr (!std::is_const_v<T>) return output_.data();
        if constexpr (std::is_same_v<T, const double>) return &doubles_[rng_.pickInt(1000)];
        return parameter.name == "indices" ? static_cast<void*>(indices_.data()) : &floats_[rng_.pickInt(1000)];
    }

    float generateFloat();
    GLenum pickEnumValue();
    qint64 generateInteger(const RegistryParameter& parameter);

    Rng rng_;
    QList<RegistryParameter> parameters_;
    bool useSmallIntegers_ = false;
    std::vector<float> floats_;
    std::vector<double> doubles_;
    std::vector<GLuint> indices_;
    std::vector<double> output_;
};

}  // namespace burnish::test
