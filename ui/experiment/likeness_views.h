#pragma once

#include "ui/controls/results_view.h"
#include "ui/plots/experiment_charts.h"

class QComboBox;

namespace spotcheck {

class ChartView;
class HeatMapView;

// In both, a click brings an array into view.

/// The arrays' correlations, clustered.
class CorrelationView : public ResultsView {
    Q_OBJECT
public:
    explicit CorrelationView(Document& document);

protected:
    void refresh() override;

private:
    void markSelection();

    HeatMapView* m_map;
};

/// The arrays on two principal components, coloured by a column of the sheet.
class PcaView : public ResultsView {
    Q_OBJECT
public:
    explicit PcaView(Document& document);

protected:
    void refresh() override;

private:
    void showChart();
    void markSelection();

    QComboBox* m_colourBy;
    QComboBox* m_components;
    ChartView* m_plot;
    std::optional<PrincipalComponents> m_found; // Of the analysis in view.
};

} // namespace spotcheck
