#pragma once

#include <cstddef>
#include <functional>

namespace spotcheck {

/// Caps the threads of every later parallel step; 0 means all cores.
void limitThreads(int count);

/// Calls body(begin, end) on consecutive runs of `runLength` indices, in parallel. The runs do not depend
/// on the number of threads, and of several exceptions the one from the earliest run is thrown.
void parallelRuns(std::size_t count, std::size_t runLength,
                  const std::function<void(std::size_t begin, std::size_t end)>& body);

/// Calls body(index) for each index below `count`, in parallel.
inline void parallelFor(std::size_t count, const std::function<void(std::size_t index)>& body) {
    parallelRuns(count, 1, [&](std::size_t index, std::size_t) { body(index); });
}

} // namespace spotcheck
