#pragma once

#include "ui/controls/results_view.h"
#include "ui/plots/experiment_charts.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace spotcheck {

class ChartView;
class HeatMapView;

/// The listed genes by the arrays, clustered. A click on a cell selects its spot.
class GeneMapView : public ResultsView {
    Q_OBJECT
public:
    explicit GeneMapView(Document& document);

protected:
    void refresh() override;

private:
    void markSelection();

    QComboBox* m_genes;
    QSpinBox* m_most;
    QComboBox* m_scaling;
    QCheckBox* m_clusterArrays;
    HeatMapView* m_map;
};

/// The selected gene over groups or time. A click on a point selects its spot.
class ProfileView : public ResultsView {
    Q_OBJECT
public:
    explicit ProfileView(Document& document);

protected:
    void refresh() override;

private:
    void offerColumns();

    QComboBox* m_along;
    QComboBox* m_split;
    ChartView* m_plot;
    std::optional<std::size_t> m_gene; // The row of the matrix that is shown.
    bool m_chosen = false;             // The user has chosen the columns.
};

/// How many genes each set of contrasts shares. A click on a bar picks them.
class OverlapView : public ResultsView {
    Q_OBJECT
public:
    explicit OverlapView(Document& document);

Q_SIGNALS:
    void genesPicked(const std::vector<std::size_t>& genes);

protected:
    void refresh() override;

private:
    ChartView* m_plot;
    std::vector<ListOverlap> m_overlaps;
};

} // namespace spotcheck
