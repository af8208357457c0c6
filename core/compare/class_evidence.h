#pragma once

#include "core/stats/matrix.h"

namespace spotcheck {

/// How clearly the most variable genes tell classes of arrays apart, for any way of classing the arrays.
class ClassEvidence {
public:
    explicit ClassEvidence(const Matrix& matrix);

    /// The sum over genes of log(0.99 + 0.01 BF), where that is positive. BF is the Bayes factor for a mean
    /// in each class against one mean, with whichever array left out makes it least: one odd array proves
    /// nothing.
    [[nodiscard]] double of(std::span<const int> classOf) const;

    /// Array by array and then class by class: roughly what moving the array there would gain. It is cheap.
    [[nodiscard]] std::vector<double> gainsOfMoves(std::span<const int> classOf) const;

private:
    [[nodiscard]] std::span<const float> row(std::size_t gene) const {
        return std::span(m_values).subspan(gene * m_arrays, m_arrays);
    }

    std::size_t m_arrays;
    std::size_t m_genes = 0;
    std::vector<float> m_values; // Gene by gene, about each gene's mean.
    double m_priorSquares = 0;
};

} // namespace spotcheck
