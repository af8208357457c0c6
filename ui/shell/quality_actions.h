#pragma once

#include "ui/document/document.h"

class QAction;

namespace spotcheck {

/// The checks on the model, the experts and the slide, and the merging of labels from elsewhere.
class QualityActions : public QObject {
    Q_OBJECT
public:
    QualityActions(Document& document, QWidget* window);

    [[nodiscard]] const QList<QAction*>& actions() const { return m_actions; }
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

private:
    void learnFromReplicates();
    void inform(const QString& title, const QString& text);
    void compare();
    void agreement();
    void selfSelf();
    void mergeProject();
    void mergeFlags();
    void merge(const std::function<int(Project&)>& addLabels);

    Document& m_document;
    QWidget* m_window;
    QList<QAction*> m_actions;
    JobQueue m_jobs;
};

} // namespace spotcheck
