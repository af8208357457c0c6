#pragma once

#include "core/model/probe.h"

namespace spotcheck {

/// How bright a probe should be, whatever the sample.
enum class Expectation : std::uint8_t {
    Any,
    Dark,     // Nothing, a buffer or a negative control.
    Bright,   // A positive control.
    Brightest // A landing light, printed to show how the slide lies.
};

/// From its type, or else from the words of its ID and name.
[[nodiscard]] Expectation expectationOf(const Probe& probe);

} // namespace spotcheck
