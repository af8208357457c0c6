#pragma once

#include "tests/support/files.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <memory>
#include <random>

namespace spotcheck::test {

/// Each run has fresh inputs, so that nothing is tuned to them.
inline std::uint64_t freshSeed() {
    return std::random_device()() % 900'000;
}

/// Writes 0.gpr and so on, a dye swap in blocks of 400 spots with the IDs g0 and so on, and gives its targets
/// file.
Path writeGprs(const TempFolder& folder, int spots, int slides);

/// The same with each slide a sample of the group A or B against a reference. With `slidesPerPatient` over 1,
/// the sheet has a column of patients.
Path writeCohort(const TempFolder& folder, int spots, int slides, int slidesPerPatient = 1);

/// The same in one colour, with a column of groups.
Path writeOneColourCohort(const TempFolder& folder, int spots, int arrays);

/// The least wall time of some runs, in seconds.
template <class Work>
double fastestOf(int runs, const Work& work) {
    double least = 1e18;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least =
            std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

/// Reports the fastest of five runs, and how many times as long the peer took.
template <class Work>
void report(benchmark::State& state, const Work& work, const char* peer = nullptr, double peerSeconds = 0) {
    const double seconds = fastestOf(5, work);
    while (state.KeepRunning())
        state.SetIterationTime(seconds);
    if (peer)
        state.counters[peer] = peerSeconds / seconds;
}

inline void registerTimed(const std::string& name, const std::function<void(benchmark::State&)>& run) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it.
    benchmark::RegisterBenchmark(name.c_str(), run)->UseManualTime()->Iterations(1);
}

/// Gives the window that they share, which must go before the application does.
[[nodiscard]] std::shared_ptr<void> registerWindowBenchmarks();

#define TIMED(function) BENCHMARK(function)->UseManualTime()->Iterations(1)
#define SIZED(function) TIMED(function)->Arg(4000)->Arg(40'000)->Arg(400'000)

} // namespace spotcheck::test
