#include "ui/document/edits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QSettings>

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

class LabelSpot final : public Exchange {
public:
    LabelSpot(Document& document, std::optional<Label> label)
        : Exchange(document, label ? QCoreApplication::translate("Undo", "Label Spot")
                                   : QCoreApplication::translate("Undo", "Clear Label")),
          m_where(document.selection()), m_label(std::move(label)) {}

    void redo() override {
        document().change([this](Project& project) {
            SpotLabels& labels =
                std::ranges::find(project.slides, m_where.slide, &ProjectSlide::id)->table.labels;
            const auto old = labels.extract(*m_where.spot);
            if (m_label)
                labels[*m_where.spot] = *m_label;
            m_label = old ? std::optional(old.mapped()) : std::nullopt;
        });
        document().select(m_where);
    }

private:
    Selection m_where;
    std::optional<Label> m_label;
};

/// Slides share their measurements, so a copy of the list is cheap.
class EditProject final : public Exchange {
public:
    EditProject(Document& document, const QString& title, Project edited)
        : Exchange(document, title), m_other(std::move(edited)) {}

    void redo() override {
        document().change([this](Project& project) {
            std::swap(project.slides, m_other.slides);
            std::swap(project.model, m_other.model);
        });
    }

private:
    Project m_other;
};

} // namespace

void labelSelection(Document& document, std::optional<Grade> grade) {
    const auto spot = document.selection().spot;
    if (!spot || (!grade && !document.current().slide->table.labelOf(*spot)))
        return;
    std::optional<Label> label;
    if (grade)
        label = {*grade, expertName().toStdString(), QDateTime::currentSecsSinceEpoch()};
    if (const ProjectSlide& slide = *document.current().slide; label && slide.grid)
        label->placePx = slide.table[*spot].centre();
    document.undoStack().push(new LabelSpot(document, label));
}

void addSlides(Document& document, std::vector<ProjectSlide> slides) {
    for (ProjectSlide& slide : slides)
        slide.id = document.newSlideId();
    editProject(document, QCoreApplication::translate("Undo", "Add Slides"), [&](Project& project) {
        project.slides.insert(project.slides.end(), slides.begin(), slides.end());
    });
    document.select({slides.front().id});
}

void editProject(Document& document, const QString& title, const std::function<void(Project&)>& edit) {
    Project edited = document.project();
    edit(edited);
    document.undoStack().push(new EditProject(document, title, std::move(edited)));
}

QString expertName() {
    return QSettings().value("expert", QDir::home().dirName()).toString();
}

void setExpertName(const QString& name) {
    QSettings().setValue("expert", name);
}

} // namespace spotcheck
