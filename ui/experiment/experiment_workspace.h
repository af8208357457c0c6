#pragma once

#include <QTabWidget>

namespace spotcheck {

class Document;

/// The experiment as a whole: its sample sheet, and four ways to see which slides are sound and alike.
class ExperimentWorkspace : public QTabWidget {
    Q_OBJECT
public:
    ExperimentWorkspace(Document& document, QAction* openSheet, QAction* exportSheet);

Q_SIGNALS:
    /// The user wants to see the current slide.
    void slideActivated();

private:
    /// Of the sheet: that of the array in view, or all of a slide that is left out.
    [[nodiscard]] std::vector<std::size_t> currentRows() const;
    [[nodiscard]] bool isCurrentIncluded() const;
    void nameLeaveOut();

    Document& m_document;
    QAction* m_leaveOut;
};

} // namespace spotcheck
