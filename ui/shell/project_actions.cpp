#include "ui/shell/project_actions.h"

#include "core/formats/annotation/known_genes.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/import/folders.h"
#include "core/pipeline/load_slides.h"
#include "core/simulate/simulation_files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/shell/samples_dialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace spotcheck {
namespace {

std::vector<Path> without(std::vector<Path> files, const Path& file) {
    std::erase(files, file);
    return files;
}

std::optional<Dye> askForDye(QWidget* window, const Path& scan, Doubt doubt) {
    QMessageBox box(QMessageBox::Question, ProjectActions::tr("Which Dye?"), {}, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    const QString question =
        doubt == Doubt::FirstPage
            ? ProjectActions::tr(
                  "Nothing in %1 says which dye it starts with, and a wrong guess would invert every ratio.")
            : ProjectActions::tr("These two files may be two one-colour slides, or the two dyes of one. If "
                                 "they are dyes, which is %1?");
    box.setText(question.arg(qtPath(scan.filename())));
    const QPushButton* cy3 =
        box.addButton(ProjectActions::tr("Cy3 (green, 532 nm)"), QMessageBox::AcceptRole);
    const QPushButton* cy5 = box.addButton(ProjectActions::tr("Cy5 (red, 635 nm)"), QMessageBox::AcceptRole);
    if (doubt == Doubt::Pairing)
        box.addButton(ProjectActions::tr("Two Slides"), QMessageBox::AcceptRole);
    if (box.exec() == QMessageBox::Cancel)
        throw Cancelled();
    if (box.clickedButton() == cy3)
        return Dye::Cy3;
    return box.clickedButton() == cy5 ? std::optional(Dye::Cy5) : std::nullopt;
}

} // namespace

ProjectActions::ProjectActions(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_queue(document) {
    connect(&m_queue, &SlideQueue::failed, this,
            [this](const QString& message) { showError(m_window, message); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) { showError(m_window, message); });
}

void ProjectActions::chooseAndOpen() {
    open(chooseFilesToOpen(m_window));
}

void ProjectActions::chooseFolderAndOpen() {
    if (const Path folder = chooseFolder(m_window, tr("Add a Folder of Slides")); !folder.empty())
        open({folder});
}

void ProjectActions::open(const std::vector<Path>& files) try {
    const SortedFiles sorted =
        sortFiles(files, [this](const Path& scan, Doubt doubt) { return askForDye(m_window, scan, doubt); });
    if (sorted.project.empty())
        return add(sorted);
    if (std::error_code ignored; equivalent(sorted.project, m_document.store().file(), ignored))
        return open(without(files, sorted.project));
    if (!mayLeave())
        return;
    m_job.cancel();
    m_job.start(
        [file = sorted.project](const Progress& progress) {
            progress.report(0, Message("Reading {0}", file.filename().string()));
            return HeldProject::open(file);
        },
        [this, others = without(files, sorted.project)](HeldProject file) {
            m_queue.job().cancel();
            m_document.reset(std::move(file));
            open(others);
        });
} catch (const Error& error) {
    showError(m_window, inWords(error));
} catch (const Cancelled&) { // The user's own choice needs no message.
}

void ProjectActions::add(const SortedFiles& sorted) {
    if (!sorted.model.empty())
        editProject(m_document, tr("Use Model"),
                    [model = readModel(sorted.model)](Project& project) { project.model = model; });
    if (!sorted.knownGenes.empty())
        editProject(m_document, tr("Mark Known Genes"),
                    [read = readKnownGenes(sorted.knownGenes)](Project& project) {
                        for (const auto& [gene, truth] : read)
                            project.settings.known[gene] = truth;
                    });
    const auto spotTypes =
        sorted.spotTypes.empty() ? std::vector<SpotTypeRule>() : readSpotTypes(sorted.spotTypes);
    if (!spotTypes.empty() && !m_document.project().slides.empty())
        editProject(m_document, tr("Set Spot Types"), [&](Project& project) {
            for (ProjectSlide& slide : project.slides) {
                std::ranges::copy(spotTypes, std::back_inserter(slide.source.setup.spotTypes));
                slide.table = withSpotTypes(slide.table, spotTypes);
            }
        });
    else if (!sorted.spotTypes.empty() && sorted.targets.empty() && m_document.project().slides.empty())
        throw Error(sorted.spotTypes,
                    Message("is a SpotTypes file: open it with or after the slides that it describes"));
    if (sorted.targets.empty()) {
        if (!sorted.gals.empty())
            throw Error(sorted.gals.front(),
                        Message("is a GAL: open it together with the scans or tables that it describes"));
        return;
    }

    // Further slides are most likely of the same print, and the same samples.
    const std::vector<ProjectSlide>& present = m_document.project().slides;
    bool complete = !sorted.gals.empty();
    std::vector<Target> targets = sorted.targets;
    for (auto& [source, hybridisation, scanSet, row] : targets) {
        if (const std::optional<Dye> firstPage = source.setup.firstPage;
            sorted.gals.empty() && !present.empty()) {
            source.setup = present.back().source.setup;
            source.setup.firstPage = firstPage;
        } else if (sorted.gals.empty() && sorted.hasScans) {
            source.setup.gal = galBeside(source.mainFile());
        }
        if (!spotTypes.empty())
            source.setup.spotTypes = spotTypes;
        if (hybridisation.samples.cy3.empty()) {
            complete = false;
            hybridisation.samples =
                present.empty() ? PerDye<std::string>{"Cy3", "Cy5"} : present.back().hybridisation.samples;
        }
    }
    if (complete)
        return m_queue.add(targets);
    auto* dialog =
        new SamplesDialog(targets, present.empty() ? "" : m_document.project().settings.call.contrast,
                          sorted.hasScans ? SetupForm::Scope::Scans : SetupForm::Scope::Tables, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setContrast(dialog->contrast());
        try {
            m_queue.add(dialog->targets());
        } catch (const Error& error) {
            showError(m_window, inWords(error));
        }
    });
    dialog->open();
}

void ProjectActions::setContrast(const std::string& contrast) {
    Settings settings = m_document.project().settings;
    settings.call.contrast = contrast;
    if (settings != m_document.project().settings)
        m_document.setSettings(settings);
}

void ProjectActions::openDemo() {
    if (!close())
        return;
    m_job.start(
        [folder = Store::dataFolder() / "demo"](const Progress& progress) {
            return writeSimulation(simulateExperiment({}, progress), folder);
        },
        [this](const SimulationFiles& files) {
            open({files.targets, files.gal});
        });
}

bool ProjectActions::saveAs() try {
    const Path file = chooseFileToSave(m_window, tr("Save Project As"), tr("experiment"),
                                       {{tr("Spotcheck project"), "spotcheck"}});
    if (!file.empty())
        m_document.saveAs(file);
    return !file.empty();
} catch (const Error& error) {
    showError(m_window, inWords(error));
    return false;
}

bool ProjectActions::mayLeave() {
    m_document.save();
    const Store& store = m_document.store();
    const bool worthKeeping = std::ranges::any_of(m_document.project().slides, [](const ProjectSlide& slide) {
        return slide.provenance == Provenance::Scanner || !slide.opinions.all().empty() ||
               !slide.unattachedLabels.empty();
    });
    if (!worthKeeping || (!store.name().empty() && !store.behind()))
        return true;
    const auto answer = QMessageBox::question(
        m_window, tr("Save Project"), tr("This work is not saved in a project. Save it?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveAs());
}

bool ProjectActions::close() {
    if (!mayLeave())
        return false;
    m_job.cancel();
    m_queue.job().cancel();
    m_document.reset(std::nullopt);
    return true;
}

void ProjectActions::editSamples() {
    std::vector<Target> targets;
    for (const ProjectSlide& slide : m_document.project().slides)
        targets.push_back({slide.source, slide.hybridisation});
    const std::size_t present = targets.size();
    SamplesDialog dialog(targets, m_document.project().settings.call.contrast, std::nullopt, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    targets = dialog.targets();
    setContrast(dialog.contrast());
    editProject(m_document, tr("Edit Samples"), [&](Project& project) {
        for (std::size_t i = 0; i < present; ++i)
            project.slides[i].hybridisation = targets[i].hybridisation;
        for (const auto& [source, hybridisation, scanSet, row] : std::span(targets).subspan(present)) {
            project.slides.push_back(asAnotherArray(
                *std::ranges::find(project.slides, source, &ProjectSlide::source), hybridisation));
            project.slides.back().id = m_document.newSlideId();
            project.slides.back().opinions = {}; // The model would learn from each label twice.
            project.slides.back().unattachedLabels.clear();
        }
    });
}

void ProjectActions::removeCurrentSlide() {
    const ProjectSlide& slide = *m_document.current().slide;
    const SlideId id = slide.id;
    if (const std::size_t labels = slide.opinions.all().size() + slide.unattachedLabels.size();
        labels > 0 && QMessageBox::question(m_window, tr("Remove Slide"),
                                            tr("Remove this slide, and its labels (%1) with it?").arg(labels),
                                            QMessageBox::Yes | QMessageBox::Cancel,
                                            QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    editProject(m_document, tr("Remove Slide"), [&](Project& project) {
        std::erase_if(project.slides, [&](const ProjectSlide& other) { return other.id == id; });
    });
}

} // namespace spotcheck
