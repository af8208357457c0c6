#pragma once

#include "core/import/sort_files.h"
#include "ui/document/slide_queue.h"

class QWidget;

namespace spotcheck {

/// Opening, adding to, naming and closing a project, with the questions that those raise.
class ProjectActions : public QObject {
    Q_OBJECT
public:
    ProjectActions(Document& document, QWidget* window);

    /// Any mix of folders, scans, a GAL, tables, targets files and a model, which join the project; or a
    /// project.
    void open(const std::vector<Path>& files);
    void chooseAndOpen();
    void chooseFolderAndOpen();
    void openDemo();
    /// False if the user cancels, or it fails.
    bool saveAs();
    /// Offers to save work that has no name. False if the user would rather stay.
    bool close();

    void editSamples();
    void removeCurrentSlide();

    [[nodiscard]] SlideQueue& queue() { return m_queue; }
    /// The opening of a project or the demo.
    [[nodiscard]] Job& job() { return m_job; }

private:
    [[nodiscard]] bool mayLeave();
    void add(const SortedFiles& sorted);
    void setContrast(const std::string& contrast);

    Document& m_document;
    QWidget* m_window;
    SlideQueue m_queue;
    Job m_job;
};

} // namespace spotcheck
