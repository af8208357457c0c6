#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <exception>
#include <memory>
#include <vector>

namespace spotcheck {

void limitThreads(int count) {
    static std::unique_ptr<tbb::global_control> limit;
    limit.reset();
    if (count > 0)
        limit = std::make_unique<tbb::global_control>(tbb::global_control::max_allowed_parallelism, count);
}

void parallelRuns(std::size_t count, std::size_t runLength,
                  const std::function<void(std::size_t, std::size_t)>& body) {
    std::vector<std::exception_ptr> failures((count + runLength - 1) / runLength);
    tbb::parallel_for(std::size_t{0}, failures.size(), [&](std::size_t run) {
        try {
            body(run * runLength, std::min(count, (run + 1) * runLength));
        } catch (...) {
            failures[run] = std::current_exception();
        }
    });
    for (const std::exception_ptr& failure : failures)
        if (failure)
            std::rethrow_exception(failure);
}

} // namespace spotcheck
