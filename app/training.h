#pragma once

#include "app/command.h"
#include "core/quality/model.h"

namespace spotcheck {

/// What `train` and `evaluate` both take.
struct Training {
    std::vector<Path> tables;
    Path startFile;
    TrainOptions options;
    std::string ignored;

    void declare(Options& declared);
    enum class Labels { Needed, Optional };
    /// Completes the options, and gives the labelled spots of the tables.
    [[nodiscard]] std::vector<Example> read(Labels labels = Labels::Needed);
    [[nodiscard]] Model start() const;
    [[nodiscard]] std::vector<Path> inputs() const;
};

} // namespace spotcheck
