#include "api/evaluators/bezier.h"

#include <cassert>

namespace burnish::gl {
namespace {

// The Bernstein polynomials of one axis and their derivatives, evaluated at one parameter value.
struct BernsteinBasis {
    std::array<double, maxEvaluatorOrder> weights;
    std::array<double, maxEvaluatorOrder> derivatives;
};

BernsteinBasis computeBernsteinBasis(const MapAxis& axis, double parameter) {
    assert(axis.order >= 1 && axis.order <= maxEvaluatorOrder && axis.first != axis.last);
    const double scale = 1 / (axis.last - axis.first);
    const double t = (parameter - axis.first) / (axis.last - axis.first);
    BernsteinBasis basis;
    basis.weights[0] = 1;
    basis.derivatives[0] = 0;
    for (int degree = 1; degree < axis.order; ++degree) {
        double left = 0;
        for (int i = 0; i <= degree; ++i) {
            const double right = i < degree ? basis.weights[i] : 0;
            basis.weights[i] = t * left + (1 - t) * right;
            basis.derivatives[i] = degree * scale * (left - right);
            left = right;
        }
    }
    return basis;
}

}  // namespace

MapSample evaluateBezier(const ControlNet& net, double u, double v) {
    const BernsteinBasis basisU = computeBernsteinBasis(net.u, u);
    const BernsteinBasis basisV = computeBernsteinBasis(net.v, v);
    MapSample sample;
    for (int i = 0; i < net.u.order; ++i) {
        glm::dvec4 value{0};
        glm::dvec4 derivative{0};
        for (int j = 0; j < net.v.order; ++j) {
            const glm::dvec4& point = net.points[i * net.v.order + j];
            value += basisV.weights[j] * point;
            derivative += basisV.derivatives[j] * point;
        }
        sample.value += basisU.weights[i] * value;
        sample.derivativeU += basisU.derivatives[i] * value;
        sample.derivativeV += basisU.weights[i] * derivative;
    }
    return sample;
}

}  // namespace burnish::gl
