#pragma once

#include "core/base/message.h"

namespace spotcheck {

[[nodiscard]] inline Message blocksInWords(std::size_t count) {
    return count == 1 ? Message("one block") : Message("{0} blocks", count);
}

} // namespace spotcheck
