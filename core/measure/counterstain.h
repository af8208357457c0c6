#pragma once

#include "core/model/image.h"

namespace spotcheck {

/// Whether a counterstain shows a spot as dirty: with dust on it, or with one side much weaker than another.
[[nodiscard]] bool showsDirt(const Image& counterstain, const Disc& spot);

} // namespace spotcheck
