#pragma once

#include "ui/common/workspace.h"
#include "ui/document/document.h"

class QLabel;
class QLineEdit;
class QTableView;
class QVBoxLayout;

namespace spotcheck {

class SpotTableModel;

/// The current slide's spots as a table, filtered by a rule that can also leave them out of the analysis.
class SpotsWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit SpotsWorkspace(Document& document);

Q_SIGNALS:
    /// The user wants to see the selected spot on its slide.
    void spotActivated();

protected:
    void refresh() override;

private:
    struct Found;

    void setUpTable();
    void present(Found found);
    void listRules();
    void addRule();
    void addCondition(int column);
    void followSelection();
    void selectRows();
    [[nodiscard]] bool showsCurrentSlide() const;

    Document& m_document;
    SpotTableModel* m_model;
    QLineEdit* m_rule;
    QLabel* m_count;
    QAction* m_exclude;
    QVBoxLayout* m_rules;
    QTableView* m_table;
    std::vector<std::string> m_listedRules;
    bool m_syncing = false;
    JobQueue m_jobs;
};

} // namespace spotcheck
