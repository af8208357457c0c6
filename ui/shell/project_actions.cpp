#include "ui/shell/project_actions.h"

#include "core/check/array_checks.h"
#include "core/formats/annotation/known_genes.h"
#include "core/formats/layouts/spot_types_file.h"
#include "core/formats/text/input_file.h"
#include "core/import/channel_files.h"
#include "core/import/folders.h"
#include "core/import/scan_sets.h"
#include "core/pipeline/apply_spot_types.h"
#include "core/pipeline/load_slides.h"
#include "core/simulate/simulation_files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/shell/columns_dialog.h"
#include "ui/shell/drop_summary.h"
#include "ui/shell/samples_dialog.h"

#include <QMessageBox>
#include <QPushButton>

namespace spotcheck {
namespace {

std::vector<Path> without(std::vector<Path> files, const Path& file) {
    std::erase(files, file);
    return files;
}

/// A lock from another computer may be left from a crash, and nothing here can tell.
bool mayTakeOver(QWidget* window, const Path& project) {
    const std::optional<QString> host = HeldProject::otherHostHolding(project);
    if (!host)
        return true;
    QMessageBox box(QMessageBox::Warning, ProjectActions::tr("Project in Use"), {}, QMessageBox::Cancel,
                    window);
    box.setTextFormat(Qt::PlainText);
    box.setText(ProjectActions::tr("%1 was opened on the computer %2, and was not closed. If it is still "
                                   "open there, each window would undo the other's work.")
                    .arg(qtPath(project.filename()), *host));
    const QPushButton* takeOver =
        box.addButton(ProjectActions::tr("It Is Not Open There: Take Over"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() == takeOver)
        HeldProject::breakLock(project);
    return box.clickedButton() == takeOver;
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
    connect(&m_jobs, &JobQueue::failed, this,
            [this](const QString& message) { showError(m_window, message); });
}

void ProjectActions::chooseAndOpen() {
    open(chooseFilesToOpen(m_window));
}

void ProjectActions::chooseFolderAndOpen() {
    if (const Path folder = chooseFolder(m_window, tr("Add a Folder of Slides")); !folder.empty())
        open({folder});
}

void ProjectActions::open(const std::vector<Path>& files) try {
    const SortedFiles sorted = sortFiles(
        files, [this](const Path& scan, Doubt doubt) { return askForDye(m_window, scan, doubt); },
        [this](const Path& table) { return ColumnsDialog::ask(table, m_window); });
    if (sorted.project.empty())
        return add(sorted);
    if (std::error_code ignored; equivalent(sorted.project, m_document.store().file(), ignored))
        return open(without(files, sorted.project));
    if (!mayTakeOver(m_window, sorted.project) || !mayLeave())
        return;
    m_jobs.cancelAll();
    m_jobs.start(
        [file = sorted.project](const Progress& progress) {
            progress.report(0, Message("Reading {0}", file.filename().string()));
            return HeldProject::open(file);
        },
        [this, others = without(files, sorted.project)](HeldProject file) {
            m_queue.jobs().cancelAll();
            m_document.reset(std::move(file));
            open(others);
        });
} catch (const Error& error) {
    showError(m_window, inWords(error));
} catch (const Cancelled&) { // The user's own choice needs no message.
}

void ProjectActions::add(const SortedFiles& sorted) {
    for (const Target& target : sorted.targets)
        m_document.protect(target.origin.file);
    for (const Path& file : {sorted.spotTypes, sorted.knownGenes})
        m_document.protect(file);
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
            for (Slide& slide : project.slides) {
                std::ranges::copy(spotTypes, std::back_inserter(slide.source.setup.spotTypes));
                applySpotTypes(slide, spotTypes);
                slide.revision = newRevision();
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

    if (std::vector<Target> others = applyToPresentSlides(sorted.targets); !others.empty())
        addNewSlides(std::move(others), sorted, spotTypes);
}

std::vector<Target> ProjectActions::applyToPresentSlides(const std::vector<Target>& targets) {

    const Project& project = m_document.project();
    std::map<SlideId, std::vector<Array>> given;
    std::vector<Target> others;
    for (const Target& target : project.slides.empty() ? targets : mergeScanSets(targets)) {
        const auto slide = std::ranges::find_if(project.slides, [&](const Slide& own) {
            return std::ranges::equal(own.source.mainFiles(), target.source.mainFiles(), isSameInput);
        });
        if (slide == project.slides.end() || target.origin.file.empty()) {
            others.push_back(target);
            continue;
        }
        given[slide->id].push_back(
            {.slide = slide->id, .hybridisation = target.hybridisation, .origin = target.origin});
        if (slide->table.size() > 0)
            requireArrayOn(slide->table, slide->source.mainFile(), given[slide->id].back());
    }
    editSheet(m_document, tr("Open Sample Sheet"), [&](SampleSheet& sheet) {
        for (auto& [slide, arrays] : given) {
            requireSeparateArrays(arrays, [&](SlideId id) { return project.find(id)->source.mainFile(); });
            for (Array& array : arrays)
                array.origin = {};
            sheet.replaceArraysOf(slide, arrays);
        }
    });
    return others;
}

void ProjectActions::addNewSlides(std::vector<Target> targets, const SortedFiles& sorted,
                                  const std::vector<SpotTypeRule>& spotTypes) {
    // Further slides are most likely of the same print, and the same samples.
    const std::vector<Slide>& present = m_document.project().slides;
    const std::vector<Array>& arrays = m_document.project().sheet.arrays;
    const bool usuallyRatios = arrays.empty() || arrays.back().hybridisation.isRatio() ||
                               !present.back().table.channels.hasBothDyes();
    bool anyRatio = false, anyUnlisted = false;
    for (Target& target : targets) {
        SlideSource& source = target.source;
        Hybridisation& hybridisation = target.hybridisation;
        const bool unlisted = target.origin.file.empty();
        if (sorted.gals.empty() && !present.empty()) {
            const ScanSetup own = std::exchange(source.setup, present.back().source.setup);
            source.setup.firstPage = own.firstPage;
            source.setup.columns = own.columns;
            source.setup.hasFinalValues = own.hasFinalValues;
        } else if (sorted.gals.empty() && sorted.hasScans) {
            source.setup.gal = galBeside(source.mainFile());
        }
        if (!spotTypes.empty())
            source.setup.spotTypes = spotTypes;
        if (unlisted && usuallyRatios && hasJustBothDyes(source))
            hybridisation.samples = !arrays.empty() && arrays.back().hybridisation.isRatio()
                                        ? arrays.back().hybridisation.samples
                                        : PerDye<std::string>{"Cy3", "Cy5"};
        anyUnlisted = anyUnlisted || unlisted;
        anyRatio = anyRatio || hybridisation.isRatio();
    }
    // Several files may be scans of one slide, and two dyes need their samples.
    const bool slidesAreClear = !anyUnlisted || (targets.size() == 1 && !anyRatio);
    const bool layoutIsClear = !sorted.gals.empty() || (!sorted.hasScans && !anyRatio);
    if (slidesAreClear && layoutIsClear && sorted.unused.empty() && !sorted.isPublic)
        return m_queue.add(targets);
    const std::vector<std::string>& asked = m_document.project().settings.call.contrasts;
    auto* dialog = new SamplesDialog(targets, present.empty() || asked.empty() ? "" : asked.front(),
                                     sorted.hasScans ? SetupForm::Scope::Scans : SetupForm::Scope::Tables,
                                     new DropSummary(targets, sorted), m_window);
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
    std::vector<std::string>& contrasts = settings.call.contrasts;
    if (contrast.empty())
        contrasts.clear();
    else if (std::ranges::count(contrasts, contrast) == 0)
        contrasts = {contrast};
    if (settings != m_document.project().settings)
        m_document.setSettings(settings);
}

void ProjectActions::openDemo(Demo demo) {
    if (!close())
        return;
    m_jobs.start(
        [demo, folder = Store::dataFolder()](const Progress& progress) {
            return demo == Demo::DyeSwap
                       ? writeSimulation(simulateExperiment({}, progress), folder / "demo")
                       : writeSimulation(simulateSera({}, progress), folder / "protein-demo");
        },
        [this](const SimulationFiles& files) { open({files.targets, files.gal}); });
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
    if (!m_document.finishPendingWork())
        return false;
    m_document.save();
    const Store& store = m_document.store();
    const auto holdsWork = [](const Slide& slide) {
        return slide.provenance == Provenance::Scanner || !slide.opinions.all().empty() ||
               !slide.unattachedLabels.empty() || !slide.excluded.empty();
    };
    const std::vector<Slide>& slides = m_document.project().slides;
    const bool wasEdited = !slides.empty() && !m_document.undoStack().isClean();
    const bool worthKeeping = wasEdited || std::ranges::any_of(slides, holdsWork);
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
    m_jobs.cancelAll();
    m_queue.jobs().cancelAll();
    m_document.reset(std::nullopt);
    return true;
}

void ProjectActions::removeCurrentSlide() {
    const Slide& slide = *m_document.current().slide;
    const SlideId id = slide.id;
    if (const std::size_t labels = slide.opinions.all().size() + slide.unattachedLabels.size();
        labels > 0 && QMessageBox::question(m_window, tr("Remove Slide"),
                                            tr("Remove this slide, and its labels (%1) with it?").arg(labels),
                                            QMessageBox::Yes | QMessageBox::Cancel,
                                            QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    editProject(m_document, tr("Remove Slide"), [&](Project& project) {
        std::erase_if(project.slides, [&](const Slide& other) { return other.id == id; });
        project.sheet.replaceArraysOf(id, {});
    });
}

} // namespace spotcheck
