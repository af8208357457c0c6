#pragma once

#include "core/normalise/normalise.h"
#include "core/stats/matrix.h"

#include <QString>

namespace spotcheck {

/// A method's name for people, with what it does and when to use it.
struct MethodWords {
    QString title;
    QString help;
};

[[nodiscard]] MethodWords methodWords(Filter filter);
[[nodiscard]] MethodWords methodWords(GroupBy groupBy);
[[nodiscard]] MethodWords methodWords(BackgroundCorrection background);
[[nodiscard]] MethodWords methodWords(WithinSlides method);
[[nodiscard]] MethodWords methodWords(BetweenSlides method);
[[nodiscard]] MethodWords methodWords(NormaliseOn spots);
[[nodiscard]] MethodWords methodWords(Outliers outliers);

} // namespace spotcheck
