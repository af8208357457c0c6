#include "app/command.h"
#include "app/console.h"
#include "core/simulate/simulation_files.h"

namespace spotcheck {
namespace {

class Simulate final : public Command {
public:
    void declare(Options& options) override {
        options.number("--spots", m_options.spots, 16, 2'000'000, "Spots on each slide");
        options.number("--seed", m_seed, 0, std::numeric_limits<int>::max(),
                       "The same seed gives the same files");
        options.number("--damaged", m_options.style.damagedShare, 0, 0.9, "The share of spots with damage");
        options.number("--one-sample", m_options.oneSampleGenes, 0, 100'000,
                       "Genes present in one sample only");
        options.number("--changed", m_options.changedGenes, 0, 100'000,
                       "Genes changed two- to eight-fold, or the hits on protein arrays");
        options.number("--scans", m_scans, 1, 4, "Of each slide, each at four times the gain of the last");
        options.number("--arrays", m_arrays, 0, 512,
                       "Protein arrays on each slide, each with a serum; 0 is a two-colour dye swap");
        options.number("--channels", m_channels, 0, 4,
                       "Of such slides, which have 16 arrays unless --arrays says; 0 is one for them");
        options.file("-o,--output", m_output, "The folder for the scans, GAL, targets file and truth",
                     Need::Required);
    }

    void run() override {
        if (m_output == "-")
            throw UsageError("simulate writes several files, so -o needs a folder");
        m_options.seed = m_seed;
        for (int scan = 1; scan < m_scans; ++scan)
            m_options.style.rescanGains.push_back(std::pow(4, scan));
        if (m_arrays == 0 && m_channels == 0)
            return write(simulateExperiment(m_options, consoleProgress()));
        SeraOptions sera{.slide = m_options, .channels = std::max(m_channels, 1)};
        if (m_arrays > 0)
            sera.arrays = m_arrays;
        write(simulateSera(sera, consoleProgress()));
    }

private:
    void write(const auto& simulation) const {
        const SimulationFiles files = writeSimulation(simulation, m_output);
        say(Message("Simulated two slides with the layout {0}: see {1} and {2}", simulation.shape.text(),
                    files.targets.string(), files.gal.string()));
    }

    SimulationOptions m_options;
    int m_seed = 1;
    int m_scans = 1;
    int m_arrays = 0;
    int m_channels = 0;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> simulateCommand() {
    return std::make_unique<Simulate>();
}

} // namespace spotcheck
