#pragma once

#include "core/import/sort_files.h"
#include "ui/document/slide_queue.h"

class QWidget;

namespace spotcheck {

enum class Demo { DyeSwap, ProteinArrays };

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
    void openDemo(Demo demo);
    /// False if the user cancels, or it fails.
    bool saveAs();
    /// Waits for grid edits and exports, and offers to save work that has no name. False if the user would
    /// rather stay.
    bool close();

    void removeCurrentSlide();

    [[nodiscard]] SlideQueue& queue() { return m_queue; }
    /// The opening of a project or the demo.
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

private:
    [[nodiscard]] bool mayLeave();
    void add(const SortedFiles& sorted);
    /// A sheet's rows for slides that the project has take the place of their arrays. Gives the other rows.
    [[nodiscard]] std::vector<Target> applyToPresentSlides(const std::vector<Target>& targets);
    void addNewSlides(std::vector<Target> targets, const SortedFiles& sorted,
                      const std::vector<SpotTypeRule>& spotTypes);
    void setContrast(const std::string& contrast);

    Document& m_document;
    QWidget* m_window;
    SlideQueue m_queue;
    JobQueue m_jobs;
};

} // namespace spotcheck
