#pragma once

#include "ui/document/document.h"
#include "ui/plots/slide_charts.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace spotcheck {

class FlatPlot;
class RankSpacePlot;

/// One plot, under the choice of which and its options.
class PlotPane : public QWidget {
    Q_OBJECT

public:
    PlotPane(Document& document, PlotKind kind);

    /// Shows this kind, unless the user has chosen one.
    void suggest(PlotKind kind);

private:
    /// False if the choice stays as it is.
    bool offerColumns();
    void showChoice();

    const Document& m_document;
    QComboBox* m_kind;
    QCheckBox* m_raw;
    QComboBox* m_column;
    QCheckBox* m_noiseOnly;
    QComboBox* m_view;
    QStackedWidget* m_plots;
    FlatPlot* m_flat;
    RankSpacePlot* m_space;
    bool m_chosen = false;
};

} // namespace spotcheck
