#pragma once

#include "ui/document/document.h"

class QAction;
class QWidget;

namespace spotcheck {

/// The ways out of a project. Each works from the project as it is at that moment, whatever the window is
/// still catching up on.
class ExportActions : public QObject {
    Q_OBJECT
public:
    ExportActions(Document& document, QWidget* window);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }
    [[nodiscard]] QAction* geneListAction() const { return m_actions.front(); }
    [[nodiscard]] Job& job() { return m_job; }

Q_SIGNALS:
    void exported(const QString& message);

private:
    using Text =
        std::function<std::string(const Project&, const Judgement&, const Path& file, const Progress&)>;
    void exportText(const Path& file, const Text& text);
    void exportGenes(bool all);
    void exportSpots();
    void exportModel();
    void exportTrainingData();
    void exportResults();

    Document& m_document;
    QWidget* m_window;
    QList<QAction*> m_actions;
    Job m_job;
};

} // namespace spotcheck
