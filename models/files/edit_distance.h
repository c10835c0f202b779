#pragma once

#include <QString>

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

namespace burnish {

// The Levenshtein distance, ignoring case.
inline qsizetype computeEditDistance(const QString& first, const QString& second) {
    auto row = std::views::iota(0, static_cast<int>(second.size()) + 1) | std::ranges::to<std::vector>();
    for (const QChar character : first) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < second.size(); ++i) {
            const int substitution = diagonal + (character.toCaseFolded() == second[i].toCaseFolded() ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({substitution, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace burnish
