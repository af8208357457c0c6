#include "ui/shell/export_actions.h"

#include "core/export/array_tables.h"
#include "core/export/gene_exports.h"
#include "core/export/results_files.h"
#include "core/export/spots_export.h"
#include "core/formats/sheets/sheet_writer.h"
#include "core/formats/text/output_files.h"
#include "core/pipeline/share_labels.h"
#include "ui/common/wording.h"
#include "ui/controls/save_table.h"

#include <QAction>
#include <QMessageBox>

namespace spotcheck {

template <class Slot>
QAction* ExportActions::add(const QString& title, const Slot& slot) {
    auto* action = new QAction(title, this);
    connect(action, &QAction::triggered, this, slot);
    m_actions << action;
    return action;
}

ExportActions::ExportActions(Document& document, QWidget* window) : m_document(document), m_window(window) {
    for (const auto& [title, name, which] :
         {std::tuple{tr("Export Gene List…"), "gene-list", WhichGenes::Listed},
          {tr("Export All Genes…"), "genes", WhichGenes::All}})
        addExport(title, name, tableTypes(), Needs::Calls,
                  [genes = which](const Snapshot& now, const Path& file) {
                      return genesText(now.analyses(), now.project().settings, genes, sheetFormatFor(file));
                  });
    addExport(tr("Export List for Cluster and TreeView…"), "cluster", {{tr("Cluster input"), "txt"}},
              Needs::Calls, [](const Snapshot& now, const Path&) {
                  return clusterText(now.analysis(), now.calls()->table, now.geneList());
              });
    addExport(tr("Export Ranks for GSEA…"), "genes", {{tr("Ranked list"), "rnk"}}, Needs::Calls,
              [](const Snapshot& now, const Path&) { return rankedListText(now.calls()->table); });
    addExport(tr("Export Matrix for GEO…"), "geo-matrix", {{tr("GEO matrix"), "txt"}}, Needs::Calls,
              [](const Snapshot& now, const Path&) { return geoMatrixText(now.analysis()); });
    for (const auto& [title, name, write] :
         {std::tuple{tr("Export Matrix…"), "matrix", &writeMatrix},
          {tr("Export Replicate Means and CVs…"), "replicates", &writeReplicates}})
        addExport(title, name, tableTypes(), Needs::Matrix,
                  [writeTable = write](const Snapshot& now, const Path& file) {
                      TableWriter out(sheetFormatFor(file));
                      writeTable(out, now.analyses());
                      return out.take();
                  });
    m_matrixActions << add(tr("Export All Results…"), [this] { exportResults(); });
    m_sheet = add(tr("Export Sample Sheet…"), [this] { exportSheet(); });
    m_sheet->setIconText(tr("Export Sheet…"));
    add(tr("Export This Slide's Spots…"), [this] { exportSpots(); });
    addExport(tr("Export Trained Model…"), "model", {{tr("Quality model"), "json"}}, Needs::Verdicts,
              [](const Snapshot& now, const Path&) { return modelText(now.judgement().model); });
    addExport(tr("Export Training Data…"), "training", {tableTypes().front()}, Needs::Verdicts,
              [](const Snapshot& now, const Path&) { return trainingDataText(now.judgement().tables); });
    add(tr("Report…"), [this] { writeReport(); })->setShortcut(Qt::CTRL | Qt::Key_R);
    m_actions.front()->setShortcut(Qt::CTRL | Qt::Key_E);
    m_actions.front()->setIconText(tr("Export List…"));
    connect(&document, &Document::analysisChanged, this, &ExportActions::enable);
    enable();
}

std::function<Snapshot(const Progress&)> ExportActions::freshResults(Needs needs) const {
    return [shown = m_document.snapshot(), isCurrent = m_document.resultsAreCurrent(),
            frozen = m_document.frozenModel(), needs](const Progress& progress) {
        Snapshot now = isCurrent
                           ? shown.viewedAs(shown)
                           : Snapshot(shown.project(), frozen, progress, &shown.judgement()).viewedAs(shown);
        if (needs != Needs::Verdicts)
            requireSuccess(now.analyses());
        if (needs == Needs::Calls && !now.calls())
            throw Error(*now.analysis().failure);
        return now;
    };
}

void ExportActions::startWriting(const std::function<Path(const Progress&)>& write) {
    m_document.exports().start(
        write, [this](const Path& written) { Q_EMIT exported(tr("Wrote %1").arg(shortPath(written))); });
}

void ExportActions::exportText(const Path& file, Needs needs, const Text& text) {
    if (file.empty())
        return;
    startWriting(
        [file, text, results = freshResults(needs), inputs = m_document.inputs()](const Progress& progress) {
            writeFile(file, text(results(progress), file), inputs);
            return file;
        });
}

void ExportActions::addExport(const QString& title, const QString& name, const std::vector<FileType>& types,
                              Needs needs, const Text& text) {
    QAction* action = add(title, [=, this] {
        exportText(chooseFileToSave(m_window, title.chopped(1), name, types), needs, text);
    });
    if (needs != Needs::Verdicts)
        (needs == Needs::Calls ? m_geneActions : m_matrixActions) << action;
}

void ExportActions::enable() {
    for (QAction* action : m_actions)
        action->setEnabled(!m_document.project().slides.empty());
    for (QAction* action : m_matrixActions)
        action->setEnabled(m_document.analysis().matrix.has_value());
    for (QAction* action : m_geneActions)
        action->setEnabled(m_document.calls() != nullptr);
}

void ExportActions::exportSpots() {
    std::vector<FileType> types = tableTypes();
    types.insert(types.end(), {{tr("GenePix results"), "gpr"}, {tr("GenePix array list"), "gal"}});
    const Path file = chooseFileToSave(m_window, tr("Export This Slide's Spots"), "spots", types);
    if (const Slide* slide = m_document.current().slide)
        exportText(file, Needs::Verdicts, [id = slide->id](const Snapshot& now, const Path& to) {
            return spotcheck::exportSpots(*now.resultsOf(id).judged, spotsFormatFor(to));
        });
}

void ExportActions::exportSheet() {
    Path file =
        chooseFileToSave(m_window, tr("Export Sample Sheet"), "targets", {tableTypes()[0], tableTypes()[1]});
    if (file.empty())
        return;
    const Project& project = m_document.project();
    std::vector<Target> targets;
    for (const Array& array : project.sheet.arrays)
        if (array.included)
            targets.push_back({project.find(array.slide)->source, array.hybridisation});
    startWriting([file, targets, inputs = m_document.inputs()](const Progress&) {
        writeFile(file, sheetText(targets, file.parent_path(), sheetFormatFor(file)), inputs);
        return file;
    });
}

void ExportActions::writeReport() try {
    const Path file =
        chooseFileToSave(m_window, tr("Report"), "report", {{tr("Web page"), "html"}, {"PDF", "pdf"}});
    if (file.empty())
        return;
    const ReportFormat format = reportFormatFor(file);
    const Path name = m_document.store().name();
    m_document.exports().start(
        [results = freshResults(Needs::Verdicts),
         title = qtPath(name.empty() ? folderOf(m_document.project()).filename() : name.stem())](
            const Progress& progress) {
            return std::make_shared<Report>(
                composeReport(results(progress.part(0, 0.2)), title, progress.part(0.2, 0.9)));
        },
        [this, file, format](const std::shared_ptr<Report>& report) { finishReport(report, file, format); });
} catch (const Error& error) {
    showError(m_window, inWords(error));
}

/// Its charts are drawn one at a time, with the window's events in between.
void ExportActions::finishReport(const std::shared_ptr<Report>& report, const Path& file,
                                 ReportFormat format) {
    if (drawNextChart(*report))
        return m_document.exports().start([](const Progress&) { return true; },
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
    startWriting([folder, results = freshResults(Needs::Matrix)](const Progress& progress) {
        const Snapshot now = results(progress);
        writeResults(now.project(), now.analyses(), folder);
        return folder;
    });
}

} // namespace spotcheck
