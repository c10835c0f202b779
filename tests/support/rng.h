#pragma once

#include <QRandomGenerator>
#include <QRect>

#include <initializer_list>
#include <random>
#include <ranges>

namespace burnish::test {

// A seeded random number generator that produces the same sequence on every platform. Do not call it in two arguments
// of one function or two operands of one operator: their evaluation order is unspecified. Braced lists are ordered.
class Rng {
public:
    Rng() = default;
    explicit Rng(quint32 seed) : generator_(seed) {}
    // One of many independent sequences for `seed`.
    Rng(quint32 seed, quint32 sequenceIndex) {
        std::seed_seq seeds{seed, sequenceIndex};
        generator_.seed(seeds);
    }

    quint32 generateBits() { return generator_.generate(); }
    // From 0 to `count` - 1.
    int pickInt(qsizetype count) { return generator_.bounded(int(count)); }
    // From `min` to `max`, inclusive.
    int pickIntBetween(int min, int max) { return generator_.bounded(min, max + 1); }
    float pickFloat(double min, double max) { return float(min + generator_.bounded(max - min)); }
    bool isOneIn(int count) { return pickInt(count) == 0; }
    QPoint pickPoint(const QRect& area) {
        return {pickIntBetween(area.left(), area.right()), pickIntBetween(area.top(), area.bottom())};
    }

    template <std::ranges::random_access_range Items>
    std::ranges::range_value_t<Items> pickOne(const Items& items) {
        return std::ranges::begin(items)[pickInt(std::ranges::ssize(items))];
    }
    template <class Item>
    Item pickOne(std::initializer_list<Item> items) {
        return items.begin()[pickInt(std::ranges::ssize(items))];
    }

private:
    QRandomGenerator generator_;
};

}  // namespace burnish::test
