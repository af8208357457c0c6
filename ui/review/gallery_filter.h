#pragma once

#include "ui/document/document.h"

namespace spotcheck {

enum class Show {
    Unlabelled,
    CalledBad,
    CalledGood,
    CalledFaint,
    Labelled,
    AgainstModel,
    Disputed,
    OnlyByOthers
};

struct GalleryFilter {
    Show show = Show::Unlabelled;
    Reason reason = Reason::None; // For any.
    int block = 0;                // For all.
};

/// The current slide's spots that pass the filter, in the order in which labels would teach most.
[[nodiscard]] std::vector<std::size_t> spotsToShow(const Document& document, const GalleryFilter& filter);

} // namespace spotcheck
