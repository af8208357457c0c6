#pragma once

#include "ui/common/file_dialogs.h"
#include "ui/document/document.h"
#include "ui/report/report.h"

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
    /// Those that write genes, the gene list first.
    [[nodiscard]] QList<QAction*> geneActions() const { return m_geneActions + m_matrixActions; }
    [[nodiscard]] QAction* sheetAction() const { return m_sheet; }

Q_SIGNALS:
    void exported(const QString& message);

private:
    using Text = std::function<std::string(const Snapshot&, const Path& file)>;
    /// What an export needs the slides to have been taken to.
    enum class Needs { Verdicts, Matrix, Calls };

    /// Work for the background that gives the project's results as they are now, with the same channel in
    /// view.
    [[nodiscard]] std::function<Snapshot(const Progress&)> freshResults(Needs needs) const;
    /// Runs `write` in the background, and announces the file or folder that it gives.
    void startWriting(const std::function<Path(const Progress&)>& write);
    void exportText(const Path& file, Needs needs, const Text& text);
    void addExport(const QString& title, const QString& name, const std::vector<FileType>& types, Needs needs,
                   const Text& text);
    template <class Slot>
    QAction* add(const QString& title, const Slot& slot);
    void enable();
    void exportSpots();
    void exportSheet();
    void exportResults();
    void writeReport();
    void finishReport(const std::shared_ptr<Report>& report, const Path& file, ReportFormat format);

    Document& m_document;
    QWidget* m_window;
    QList<QAction*> m_actions;
    QList<QAction*> m_geneActions;
    QList<QAction*> m_matrixActions;
    QAction* m_sheet = nullptr;
};

} // namespace spotcheck
