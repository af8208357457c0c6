#pragma once

#include "ui/charts/figure.h"
#include "ui/common/workspace.h"
#include "ui/document/document.h"

namespace spotcheck {

/// One plot of the whole analysis, under a row of its options, which is made in the background.
class ResultsView : public Workspace {
    Q_OBJECT
public:
    explicit ResultsView(Document& document);

Q_SIGNALS:
    /// The user wants to see the selected slide or spot.
    void activated();

protected:
    /// `options` go in a row, with a button that saves the figure.
    void layOut(const QList<QWidget*>& options, QWidget* plot, Figure* figure);
    /// Why there is nothing to plot, if so.
    [[nodiscard]] std::optional<QString> obstacle() const;

    /// Calls show(make(snapshot, progress)), unless newer results come first.
    template <class Make, class Show>
    void makeInBackground(Make make, Show show) {
        m_jobs.cancelAll();
        m_jobs.start([make, snapshot = m_document.snapshot()](
                         const Progress& progress) { return make(snapshot, progress); },
                     [this, show, madeFrom = m_document.sharedAnalysis()](auto made) {
                         if (madeFrom.get() == &m_document.analysis())
                             show(std::move(made));
                     });
    }

    Document& m_document;

private:
    JobQueue m_jobs;
};

} // namespace spotcheck
