#include "app/training.h"

#include "app/console.h"
#include "core/formats/tables/spot_reader.h"
#include "core/quality/find_regions.h"
#include "core/quality/judge.h"
#include "core/quality/model_file.h"

#include <sstream>

namespace spotcheck {

void Training::declare(Options& declared) {
    declared.files("spots", tables, "Tables from measure or from the window, with some spots labelled");
    declared.file("--model", startFile, "The model to start from, in place of the shipped one");
    declared.choice("--prior", options.prior,
                    "The share of good spots expected: half, 80%, or as labelled (default: the model's)");
    declared.number("--cut", options.cut, 0.001, 0.999,
                    "A spot is bad when P(good) is under this (default: the model's)");
    declared.text("--ignore", ignored, "Features to leave out, with commas between them");
}

std::vector<Example> Training::read(Labels labels) {
    if (tables.empty())
        throw UsageError("a table of labelled spots is needed");

    std::istringstream names(ignored);
    for (std::string name; std::getline(names, name, ',');) {
        const auto feature = parseName<Feature>(trimmed(name));
        if (!feature)
            throw UsageError(name + " is not one of the features: " + joined(namesOf(Feature{})));
        (options.ignored ? *options.ignored : options.ignored.emplace()).insert(*feature);
    }

    std::vector<Example> examples;
    for (const Path& file : tables) {
        const std::size_t before = examples.size();
        TextTable text(file);
        for (const SpotTable& table : readSpotTables(text)) {
            std::vector<Observation> observations = observe(table);
            findRegions(table, observations);
            std::ranges::copy(examplesIn(table, observations), std::back_inserter(examples));
        }
        if (examples.size() == before && tables.size() > 1 && labels == Labels::Needed)
            sayNotes({Message("{0} has no labelled spot with features", file.string())});
    }
    if (examples.empty() && labels == Labels::Needed)
        throw Error(tables.front(), Message("no spot has both a label and the features that measure gives"));
    return examples;
}

Model Training::start() const {
    return startFile.empty() ? defaultModel() : readModel(startFile);
}

std::vector<Path> Training::inputs() const {
    std::vector<Path> files = tables;
    files.push_back(startFile);
    return files;
}

} // namespace spotcheck
