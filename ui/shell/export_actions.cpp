#include "ui/shell/export_actions.h"

#include "core/io/gene_writer.h"
#include "core/io/output_files.h"
#include "core/project/results_files.h"
#include "core/project/share_labels.h"
#include "core/project/spots_export.h"
#include "ui/common/wording.h"
#include "ui/shell/file_dialogs.h"

#include <QAction>
#include <QMessageBox>

namespace spotcheck {
namespace {

std::vector<FileType> tableTypes() {
    return {{ExportActions::tr("Tab-separated"), "tsv"}, {ExportActions::tr("Comma-separated"), "csv"}};
}

Analysis completeAnalysis(const Project& project, const Judgement& judgement, const Progress& progress) {
    Analysis analysis = analyse(project, judgement, progress);
    if (analysis.failure)
        throw Error(*analysis.failure);
    return analysis;
}

} // namespace

ExportActions::ExportActions(Document& document, QWidget* window) : m_document(document), m_window(window) {
    const auto add = [&](const QString& title, bool needsGenes, const auto& slot) {
        auto* action = new QAction(title, this);
        m_actions << action;
        connect(action, &QAction::triggered, this, slot);
        const auto enable = [this, action, needsGenes] {
            action->setEnabled(needsGenes ? m_document.calls() != nullptr
                                          : !m_document.project().slides.empty());
        };
        connect(&document, &Document::analysisChanged, action, enable);
        enable();
    };
    add(tr("Export Gene List…"), true, [this] { exportGenes(false); });
    add(tr("Export All Genes…"), true, [this] { exportGenes(true); });
    add(tr("Export All Results…"), true, [this] { exportResults(); });
    add(tr("Export This Slide's Spots…"), false, [this] { exportSpots(); });
    add(tr("Export Trained Model…"), false, [this] { exportModel(); });
    add(tr("Export Training Data…"), false, [this] { exportTrainingData(); });
    geneListAction()->setShortcut(Qt::CTRL | Qt::Key_E);
    geneListAction()->setIconText(geneListAction()->text());
    connect(&m_job, &Job::failed, this, [this](const QString& message) { showError(m_window, message); });
}

void ExportActions::exportText(const Path& file, const Text& text) {
    if (file.empty())
        return;
    m_job.start(
        [file, text, project = m_document.project(), frozen = m_document.frozenModel(),
         projectFile = m_document.store().file()](const Progress& progress) {
            std::vector<Path> inputs = project.inputs();
            inputs.push_back(projectFile);
            writeFile(file, text(project, judge(project, frozen), file, progress), inputs);
            return file;
        },
        [this](const Path& written) { Q_EMIT exported(tr("Wrote %1").arg(qtPath(written))); });
}

void ExportActions::exportGenes(bool all) {
    exportText(chooseFileToSave(m_window, all ? tr("Export All Genes") : tr("Export Gene List"),
                                all ? "genes" : "gene-list", tableTypes()),
               [all](const Project& project, const Judgement& judgement, const Path& file,
                     const Progress& progress) {
                   return geneTableText(completeAnalysis(project, judgement, progress).calls->table,
                                        project.settings.thresholds, all ? GeneRows::All : GeneRows::Called,
                                        separatorFor(file));
               });
}

void ExportActions::exportSpots() {
    std::vector<FileType> types = tableTypes();
    types.insert(types.end(), {{tr("GenePix results"), "gpr"}, {tr("GenePix array list"), "gal"}});
    const Path file = chooseFileToSave(m_window, tr("Export This Slide's Spots"), "spots", types);
    if (const ProjectSlide* slide = m_document.current().slide)
        exportText(file, [index = slide - m_document.project().slides.data()](
                             const Project&, const Judgement& judgement, const Path& to, const Progress&) {
            return spotcheck::exportSpots(judgement.tables[index], spotsFormatFor(to));
        });
}

void ExportActions::exportModel() {
    exportText(
        chooseFileToSave(m_window, tr("Export Trained Model"), "model", {{tr("Quality model"), "json"}}),
        [](const Project&, const Judgement& judgement, const Path&, const Progress&) {
            return modelText(judgement.model);
        });
}

void ExportActions::exportTrainingData() {
    exportText(chooseFileToSave(m_window, tr("Export Training Data"), "training", {tableTypes().front()}),
               [](const Project&, const Judgement& judgement, const Path&, const Progress&) {
                   return trainingDataText(judgement.tables);
               });
}

void ExportActions::exportResults() {
    Path folder = chooseFolder(m_window, tr("Export All Results to a Folder"));
    std::error_code ignored;
    const bool taken = std::ranges::any_of(resultFileNames,
                                           [&](const char* name) { return exists(folder / name, ignored); });
    if (folder.empty() ||
        (taken &&
         QMessageBox::question(m_window, tr("Export All Results"),
                               tr("Replace the results that are in this folder?")) != QMessageBox::Yes))
        return;
    m_job.start(
        [folder, project = m_document.project(),
         frozen = m_document.frozenModel()](const Progress& progress) {
            writeResults(project, completeAnalysis(project, judge(project, frozen), progress), folder);
            return folder;
        },
        [this](const Path& written) { Q_EMIT exported(tr("Wrote %1").arg(qtPath(written))); });
}

} // namespace spotcheck
