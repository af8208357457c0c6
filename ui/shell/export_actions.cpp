#include "ui/shell/export_actions.h"

#include "core/export/gene_exports.h"
#include "core/export/results_files.h"
#include "core/export/spots_export.h"
#include "core/formats/tables/gene_writer.h"
#include "core/formats/text/output_files.h"
#include "core/pipeline/share_labels.h"
#include "ui/common/wording.h"
#include "ui/controls/save_table.h"

#include <QAction>
#include <QMessageBox>

namespace spotcheck {
namespace {

Analysis completeAnalysis(const Project& project, const Judgement& judgement, const Progress& progress) {
    Analysis analysis = analyse(project, judgement, progress);
    if (analysis.failure)
        throw Error(*analysis.failure);
    return analysis;
}

} // namespace

template <class Slot>
QAction* ExportActions::add(const QString& title, const Slot& slot) {
    auto* action = new QAction(title, this);
    connect(action, &QAction::triggered, this, slot);
    m_actions << action;
    return action;
}

ExportActions::ExportActions(Document& document, QWidget* window) : m_document(document), m_window(window) {
    const auto listOf = [](const Analysis& analysis, const Settings& settings) {
        return analysis.calls->table.list(settings.thresholds, settings.limits);
    };
    addGeneExport(tr("Export Gene List…"), "gene-list", tableTypes(),
                  [=](const Analysis& analysis, const Settings& settings, const Path& file) {
                      return geneTableText(analysis.calls->table, settings.thresholds,
                                           listOf(analysis, settings), sheetFormatFor(file));
                  });
    addGeneExport(tr("Export All Genes…"), "genes", tableTypes(),
                  [](const Analysis& analysis, const Settings& settings, const Path& file) {
                      return geneTableText(analysis.calls->table, settings.thresholds,
                                           analysis.calls->table.all(), sheetFormatFor(file));
                  });
    addGeneExport(tr("Export List for Cluster and TreeView…"), "cluster", {{tr("Cluster input"), "txt"}},
                  [=](const Analysis& analysis, const Settings& settings, const Path&) {
                      return clusterText(analysis, listOf(analysis, settings));
                  });
    addGeneExport(tr("Export Ranks for GSEA…"), "genes", {{tr("Ranked list"), "rnk"}},
                  [](const Analysis& analysis, const Settings&, const Path&) {
                      return rankedListText(analysis.calls->table);
                  });
    addGeneExport(
        tr("Export Matrix for GEO…"), "geo-matrix", {{tr("GEO matrix"), "txt"}},
        [](const Analysis& analysis, const Settings&, const Path&) { return geoMatrixText(analysis); });
    m_geneActions << add(tr("Export All Results…"), [this] { exportResults(); });
    add(tr("Export This Slide's Spots…"), [this] { exportSpots(); });
    add(tr("Export Trained Model…"), [this] { exportModel(); });
    add(tr("Export Training Data…"), [this] { exportTrainingData(); });
    add(tr("Report…"), [this] { writeReport(); })->setShortcut(Qt::CTRL | Qt::Key_R);
    m_actions.front()->setShortcut(Qt::CTRL | Qt::Key_E);
    m_actions.front()->setIconText(tr("Export List…"));
    connect(&document, &Document::analysisChanged, this, &ExportActions::enable);
    enable();
    connect(&m_job, &Job::failed, this, [this](const QString& message) { showError(m_window, message); });
}

void ExportActions::startWriting(const std::function<Path(const Progress&)>& write) {
    m_job.start(write, [this](const Path& written) { Q_EMIT exported(tr("Wrote %1").arg(qtPath(written))); });
}

void ExportActions::exportText(const Path& file, const Text& text) {
    if (file.empty())
        return;
    startWriting([file, text, project = m_document.project(), frozen = m_document.frozenModel(),
                  inputs = m_document.inputs()](const Progress& progress) {
        writeFile(file, text(project, judge(project, frozen), file, progress), inputs);
        return file;
    });
}

void ExportActions::addGeneExport(const QString& title, const QString& name,
                                  const std::vector<FileType>& types, const GeneText& text) {
    m_geneActions << add(title, [=, this] {
        exportText(chooseFileToSave(m_window, title.chopped(1), name, types),
                   [text](const Project& project, const Judgement& judgement, const Path& file,
                          const Progress& progress) {
                       return text(completeAnalysis(project, judgement, progress), project.settings, file);
                   });
    });
}

void ExportActions::enable() {
    for (QAction* action : m_actions)
        action->setEnabled(m_geneActions.contains(action) ? m_document.calls() != nullptr
                                                          : !m_document.project().slides.empty());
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

void ExportActions::writeReport() try {
    const Path file =
        chooseFileToSave(m_window, tr("Report"), "report", {{tr("Web page"), "html"}, {"PDF", "pdf"}});
    if (file.empty())
        return;
    const ReportFormat format = reportFormatFor(file);
    const Path name = m_document.store().name();
    m_job.start(
        [project = m_document.project(), frozen = m_document.frozenModel(),
         title = qtPath((name.empty() ? file : name).stem())](const Progress& progress) {
            return std::make_shared<Report>(composeReport(Snapshot(project, frozen, progress.part(0, 0.2)),
                                                          title, progress.part(0.2, 0.9)));
        },
        [this, file, format](const std::shared_ptr<Report>& report) { finishReport(report, file, format); });
} catch (const Error& error) {
    showError(m_window, inWords(error));
}

/// Its charts are drawn one at a time, with the window's events in between.
void ExportActions::finishReport(const std::shared_ptr<Report>& report, const Path& file,
                                 ReportFormat format) {
    if (drawNextChart(*report))
        return m_job.start([](const Progress&) { return true; },
                           [=, this](bool) { finishReport(report, file, format); });
    startWriting([=, inputs = m_document.inputs()](const Progress&) {
        writeFile(file, reportBytes(*report, format), inputs);
        return file;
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
    startWriting([folder, project = m_document.project(),
                  frozen = m_document.frozenModel()](const Progress& progress) {
        writeResults(project, completeAnalysis(project, judge(project, frozen), progress), folder);
        return folder;
    });
}

} // namespace spotcheck
