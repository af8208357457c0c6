#include "core/compare/class_evidence.h"

namespace spotcheck {
namespace {

constexpr std::size_t mostGenes = 1000;
constexpr double priorDegrees = 4;
constexpr double priorVarianceInMedians = 1.3;
constexpr double effectVariancePerArray = 10; // Zellner's g, over the number of arrays.
constexpr double priorChanged = 0.01;

struct Sums {
    Sums(std::span<const float> values, std::span<const int> classOf)
        : byClass(std::ranges::max(classOf) + 1) {
        for (std::size_t array = 0; array < values.size(); ++array)
            if (!std::isnan(values[array])) {
                byClass[classOf[array]].add(values[array]);
                all.add(values[array]);
            }
        for (const Moments& own : byClass) {
            classes += own.count > 0 ? 1 : 0;
            within += squaresOf(own);
        }
    }

    static double squaresOf(const Moments& own) {
        return own.count > 0 ? own.squares - square(own.sum) / own.count : 0;
    }
    /// What the squares about a mean lose with one of their values, and gain with another.
    static double lossWithout(const Moments& own, double value) {
        return own.count > 1 ? square(value - own.mean()) * own.count / (own.count - 1) : 0;
    }
    static double gainWith(const Moments& own, double value) {
        return own.count > 0 ? square(value - own.mean()) * own.count / (own.count + 1) : 0;
    }

    std::vector<Moments> byClass;
    Moments all;
    int classes = 0;
    double within = 0;
};

} // namespace

ClassEvidence::ClassEvidence(const Matrix& matrix) : m_arrays(matrix.arrays) {
    constexpr double leastKnownShare = 0.75;
    std::vector<float> variances(matrix.genes.size(), missing);
    std::vector<double> means(matrix.genes.size());
    for (std::size_t gene = 0; gene < variances.size(); ++gene) {
        Moments own;
        for (const Matrix::Cell& cell : matrix.row(gene))
            if (cell.weight > 0)
                own.add(cell.value);
        means[gene] = own.mean();
        if (own.count >= leastKnownShare * static_cast<double>(m_arrays))
            variances[gene] = static_cast<float>(square(own.sd()));
    }
    const std::vector<std::uint32_t> order = risingOrder(variances);
    if (order.empty())
        return;
    m_priorSquares = priorDegrees * priorVarianceInMedians * variances[order[order.size() / 2]];
    m_genes = m_priorSquares > 0 ? std::min(mostGenes, order.size()) : 0;
    for (const std::uint32_t gene : std::span(order).last(m_genes))
        for (const Matrix::Cell& cell : matrix.row(gene))
            m_values.push_back(cell.weight > 0 ? static_cast<float>(cell.value - means[gene]) : missing);
}

double ClassEvidence::of(std::span<const int> classOf) const {
    double total = 0;
    for (std::size_t gene = 0; gene < m_genes; ++gene) {
        const std::span<const float> values = row(gene);
        const Sums sums(values, classOf);
        const double count = sums.all.count - 1;
        const double g = effectVariancePerArray * count;
        const double costOfClass = std::log1p(g) / 2;
        double leastLogFactor = std::numeric_limits<double>::infinity();
        for (std::size_t array = 0; array < m_arrays && leastLogFactor > 0; ++array) {
            if (std::isnan(values[array]))
                continue;
            const Moments& own = sums.byClass[classOf[array]];
            const int classes = sums.classes - (own.count == 1 ? 1 : 0);
            const double all = Sums::squaresOf(sums.all) - Sums::lossWithout(sums.all, values[array]);
            const double within = sums.within - Sums::lossWithout(own, values[array]);
            const double fit = (m_priorSquares + all) / (m_priorSquares + within + (all - within) / (1 + g));
            const double logFactor =
                (count - 1 + priorDegrees) / 2 * std::log(fit) - (classes - 1) * costOfClass;
            leastLogFactor = std::min(leastLogFactor, logFactor);
        }
        if (leastLogFactor > 0)
            total += leastLogFactor + std::log(priorChanged + (1 - priorChanged) * std::exp(-leastLogFactor));
    }
    return total;
}

std::vector<double> ClassEvidence::gainsOfMoves(std::span<const int> classOf) const {
    const std::size_t classes = std::ranges::max(classOf) + 1;
    std::vector<double> gains(m_arrays * classes);
    for (std::size_t gene = 0; gene < m_genes; ++gene) {
        const std::span<const float> values = row(gene);
        const Sums sums(values, classOf);
        const double explained = 1 - sums.within / (m_priorSquares + Sums::squaresOf(sums.all));
        for (std::size_t array = 0; array < m_arrays; ++array) {
            if (std::isnan(values[array]))
                continue;
            const double loss = Sums::lossWithout(sums.byClass[classOf[array]], values[array]);
            for (std::size_t target = 0; target < classes; ++target)
                gains[array * classes + target] +=
                    explained * (loss - Sums::gainWith(sums.byClass[target], values[array])) /
                    (m_priorSquares + sums.within);
        }
    }
    return gains;
}

} // namespace spotcheck
