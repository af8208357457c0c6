#include "ui/document/edits.h"

#include "core/import/likely_arrays.h"
#include "ui/common/wording.h"
#include "ui/document/project_change.h"

#include <QCoreApplication>
#include <QDateTime>

namespace spotcheck {
namespace {

/// Exchanges what it holds with the project's, so that undoing is doing it again.
class Exchange : public QUndoCommand {
public:
    Exchange(Document& document, const QString& title) : QUndoCommand(title), m_document(document) {}
    void undo() final { redo(); }

protected:
    [[nodiscard]] Document& document() const { return m_document; }

private:
    Document& m_document;
};

class LabelSpots final : public Exchange {
public:
    using Labels = std::map<std::size_t, std::optional<Label>>;

    LabelSpots(Document& document, const QString& title, Labels labels)
        : Exchange(document, title), m_where(document.selection()), m_expert(expertName().toStdString()),
          m_labels(std::move(labels)) {}

    void redo() override {
        document().change([this](Project& project) {
            Opinions& opinions = project.find(m_where.slide)->opinions;
            for (auto& [spot, label] : m_labels)
                label = opinions.exchange(spot, m_expert, label);
        });
        document().select(m_where);
    }

private:
    Selection m_where;
    std::string m_expert;
    Labels m_labels;
};

class EditProject final : public Exchange {
public:
    EditProject(Document& document, const QString& title, Project edited)
        : Exchange(document, title), m_where(document.selection()),
          m_next(std::make_unique<Project>(std::move(edited))) {}

    void redo() override try {
        UndoFile& file = document().undoFile();
        const Project& present = document().project();
        const bool isFirstTime = m_next != nullptr;
        Project next = m_next ? std::move(*std::exchange(m_next, {})) : m_change->appliedTo(present, file);
        m_change.emplace(next, present, file);
        const Slide* before = present.find(m_where.slide);
        const Slide* after = next.find(m_where.slide);
        const bool changesItsSlide =
            before && after && (before->revision != after->revision || before->excluded != after->excluded);
        document().replace(std::move(next));
        if (changesItsSlide && !isFirstTime)
            document().select(m_where);
    } catch (const Error& error) {
        // The steps on either side would be applied to a project that they were not made on.
        QTimer::singleShot(0, &document().undoStack(), &QUndoStack::clear);
        Q_EMIT document().failed(inWords(error));
    }

private:
    Selection m_where;
    std::unique_ptr<Project> m_next;       // Until it is first done.
    std::optional<ProjectChange> m_change; // From then on, the way to the other side.
};

} // namespace

void labelSelection(Document& document, std::optional<Grade> grade) {
    const std::string expert = expertName().toStdString();
    const Slide* slide = document.current().slide;
    LabelSpots::Labels labels;
    for (const std::size_t spot : document.selection().spots())
        if (grade)
            labels[spot] = {*grade, expert, QDateTime::currentSecsSinceEpoch(),
                            slide->grid ? std::optional(slide->table[spot].centre()) : std::nullopt};
        else if (slide->opinions.find(spot, expert))
            labels[spot] = std::nullopt;
    const QString title = !grade ? QCoreApplication::translate("Undo", "Clear Label")
                          : labels.size() == 1
                              ? QCoreApplication::translate("Undo", "Label Spot")
                              : QCoreApplication::translate("Undo", "Label %1 Spots").arg(labels.size());
    if (!labels.empty())
        document.undoStack().push(new LabelSpots(document, title, std::move(labels)));
}

void editRegions(Document& document, const QString& title,
                 const std::function<void(std::vector<ExcludedRegion>&)>& edit) {
    const SlideId slide = document.selection().slide;
    editProject(document, title, [&](Project& project) { edit(project.find(slide)->excluded); });
}

void excludeRegion(Document& document, const Outline& outline) {
    editRegions(document, QCoreApplication::translate("Undo", "Exclude Region"),
                [&](std::vector<ExcludedRegion>& regions) {
                    std::string name;
                    for (int number = 1;
                         name.empty() || std::ranges::count(regions, name, &ExcludedRegion::name) > 0;
                         ++number)
                        name = QCoreApplication::translate("Undo", "Region %1").arg(number).toStdString();
                    regions.push_back({name, outline});
                });
}

void addSlides(Document& document, const Project& loaded) {
    editProject(document, QCoreApplication::translate("Undo", "Add Slides"), [&](Project& project) {
        for (const Slide& slide : loaded.slides) {
            const SlideId id = project.slides.emplace_back(slide).id = document.newSlideId();
            for (const std::size_t row : loaded.sheet.rowsOf(slide.id))
                for (const Hybridisation& array : likelyArrays(slide.table, loaded.sheet.arrays[row]))
                    project.sheet.arrays.push_back({id, array});
        }
    });
}

void editSheet(Document& document, const QString& title, const std::function<void(SampleSheet&)>& edit) {
    SampleSheet sheet = document.project().sheet;
    edit(sheet);
    if (sheet != document.project().sheet)
        editProject(document, title, [&](Project& project) { project.sheet = sheet; });
}

void setIncluded(Document& document, const std::vector<std::size_t>& rows, bool included) {
    const QString title = included ? QCoreApplication::translate("Undo", "Include in the Analysis")
                                   : QCoreApplication::translate("Undo", "Leave Out");
    editSheet(document, title, [&](SampleSheet& sheet) {
        for (const std::size_t row : rows)
            sheet.arrays[row].included = included;
    });
}

void editProject(Document& document, const QString& title, const std::function<void(Project&)>& edit) {
    Project edited = document.project();
    edit(edited);
    document.undoStack().push(new EditProject(document, title, std::move(edited)));
}

} // namespace spotcheck
