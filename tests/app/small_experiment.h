#pragma once

#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace spotcheck::test {

/// Runs `analyse` on a few tables that are written out in the test, with | for a tab.
class SmallExperiment : public testing::Test {
protected:
    Path write(const char* name, std::string text) const {
        std::ranges::replace(text, '|', '\t');
        return folder.write(name, text);
    }

    /// The first slide has `normal` in Cy3 and `tumour` in Cy5, and each further one is the other way round
    /// from the last.
    Outcome analyse(const std::vector<std::string>& tables, Arguments options = {"--normalise", "none"}) {
        std::string targets = "FileName|Cy3|Cy5\n";
        for (std::size_t i = 0; i < tables.size(); ++i)
            targets += write(Message("{0}.txt", i + 1).text().c_str(), tables[i]).filename().string() +
                       (i % 2 == 0 ? "|normal|tumour\n" : "|tumour|normal\n");
        return analyseTargets(targets, std::move(options));
    }

    Outcome analyseTargets(const std::string& targets, Arguments options = {"--normalise", "none"}) {
        options.insert(options.begin(), {"analyse", write("targets.txt", targets), "-o", folder / "out"});
        Outcome outcome = runSpotcheck(options);
        genes = outcome.status == 0 ? recordsOf(folder / "out/genes.tsv") : std::vector<Record>();
        spots = outcome.status == 0 ? recordsOf(folder / "out/spots.tsv") : std::vector<Record>();
        return outcome;
    }

    [[nodiscard]] double ratioOf(std::size_t gene) const {
        return std::stod(genes.at(gene).at("log2_ratio"));
    }
    [[nodiscard]] std::string output(const char* name) const { return bytesOf(folder / "out" / name); }

    TempFolder folder;
    std::vector<Record> genes, spots;
};

} // namespace spotcheck::test
