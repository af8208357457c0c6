#include "ui/shell/quality_actions.h"

#include "core/pipeline/replicate_examples.h"
#include "core/pipeline/share_labels.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/review/findings.h"

#include <QAction>
#include <QMessageBox>

namespace spotcheck {

QualityActions::QualityActions(Document& document, QWidget* window) : m_document(document), m_window(window) {
    for (const auto& [title, slot] :
         {std::pair{tr("Learn from Replicates"), &QualityActions::learnFromReplicates},
          {tr("Compare Classifiers…"), &QualityActions::compare},
          {tr("Agreement Between Experts…"), &QualityActions::agreement},
          {tr("Self-Self Check…"), &QualityActions::selfSelf},
          {tr("Merge Labels from a Project…"), &QualityActions::mergeProject},
          {tr("Merge This Slide's GenePix Flags…"), &QualityActions::mergeFlags}}) {
        m_actions << new QAction(title, this);
        connect(m_actions.back(), &QAction::triggered, this, slot);
    }
    auto* pause = new QAction(tr("Pause Retraining"), this);
    pause->setCheckable(true);

    connect(pause, &QAction::triggered, &document, &Document::pauseTraining);
    connect(&document, &Document::verdictsChanged, pause,
            [&document, pause] { pause->setChecked(document.frozenModel().has_value()); });
    m_actions << pause;
    connect(&m_jobs, &JobQueue::failed, this,
            [this](const QString& message) { showError(m_window, message); });
}

void QualityActions::inform(const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Information, title, text, QMessageBox::Ok, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void QualityActions::learnFromReplicates() {
    const auto learn = [this](const std::vector<Example>& examples) {
        const Model model = withReplicates(m_document.project().model, examples);
        editProject(m_document, tr("Learn from Replicates"),
                    [&](Project& project) { project.model = model; });
        m_document.pauseTraining(false);
        inform(tr("Learn from Replicates"),
               tr("Spotcheck's network has learnt from %1 spots, of which %2 stray two-fold from their "
                  "replicates. Your own labels still weigh more. Review shows how many calls have changed. "
                  "Undo takes this back.")
                   .arg(examples.size())
                   .arg(std::ranges::count(examples, false, &Example::good)));
    };
    if (m_document.project().model.kind != ClassifierKind::Default)
        return showError(m_window, tr("Only Spotcheck's network learns from replicates, and this project "
                                      "starts from another model."));
    m_jobs.start(
        [project = m_document.project()](const Progress&) { return examplesFromReplicates(project); }, learn);
}

void QualityActions::compare() {
    m_jobs.start(
        [project = m_document.project()](const Progress& progress) {
            return compareClassifiers(project.model, project.settings.training, judge(project).examples,
                                      progress);
        },
        [this](const std::vector<Evaluation>& results) { showComparison(m_window, results); });
}

void QualityActions::agreement() {
    std::vector<const Opinions*> slides;
    for (const Slide& slide : m_document.project().slides)
        slides.push_back(&slide.opinions);
    showAgreement(m_window, agreementAmong(slides));
}

void QualityActions::selfSelf() {
    const SlideResults results = m_document.current();
    if (results.array && !results.array->isRatio())
        return showError(
            m_window, tr("This check needs the ratio of two dyes, and this slide is read as intensities."));
    if (!results.values)
        return showError(m_window, tr("This slide has no ratios: include it in the analysis first."));
    const auto slide =
        std::make_shared<const std::pair<ArraySpots, ArrayValues>>(results.array->spots, *results.values);
    m_jobs.start(
        [slide](const Progress& progress) { return checkSelfSelf(slide->first, slide->second, progress); },
        [this, slide](const SelfSelfCheck& check) {
            showSelfSelf(m_window, check, slide->first, slide->second);
        });
}

void QualityActions::mergeProject() {
    if (const Path file =
            chooseFileToOpen(m_window, tr("Merge Labels from a Project"), tr("Projects (*.spotcheck)"));
        !file.empty())
        m_jobs.start([file](const Progress&) { return ProjectFile(file).project(); },
                     [this, file](const Project& other) {
                         merge([&](Project& project) {
                             return blaming(file, [&] { return mergeLabels(project, other); });
                         });
                     });
}

void QualityActions::mergeFlags() {
    if (const Path file = chooseFileToOpen(m_window, tr("Merge This Slide's GenePix Flags"),
                                           tr("GenePix results (*.gpr *.GPR *.gz)"));
        !file.empty())
        merge([&](Project& project) {
            return mergeGenePixFlags(*project.find(m_document.selection().slide), file);
        });
}

void QualityActions::merge(const std::function<int(Project&)>& addLabels) try {
    Project merged = m_document.project();
    const int count = addLabels(merged);
    if (count > 0)
        editProject(m_document, tr("Merge Labels"), [&](Project& project) { project = merged; });
    inform(tr("Merge Labels"), count > 0 ? tr("Labels added: %1").arg(count)
                                         : tr("That file has no new labels for these slides."));
} catch (const Error& error) {
    showError(m_window, inWords(error));
}

} // namespace spotcheck
