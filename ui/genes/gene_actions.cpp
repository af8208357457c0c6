#include "ui/genes/gene_actions.h"

#include "core/export/gene_exports.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/genes/enrichment_dialog.h"
#include "ui/genes/sweep_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace spotcheck {
namespace {

template <class Dialog>
void bringUp(QPointer<QDialog>& dialog, Document& document, QWidget* window) {
    if (!dialog)
        dialog = new Dialog(document, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
    dialog->raise();
}

} // namespace

GeneActions::GeneActions(Document& document, QWidget* window) : m_document(document) {
    const auto action = [this](const QString& title, const auto& slot) {
        auto* made = new QAction(title, this);
        made->setIconText(title);
        connect(made, &QAction::triggered, this, slot);
        return made;
    };
    m_forSelection = {action(tr("Mark as Known Positive"), [this] { mark(Truth::Positive); }),
                      action(tr("Mark as Known Negative"), [this] { mark(Truth::Negative); }),
                      action(tr("Mark as Not Known"), [this] { mark(std::nullopt); }),
                      action(tr("Copy IDs of Selected Genes"),
                             [this] { copyIds(m_document.genesOf(m_document.selection())); })};
    m_forList = {
        action(tr("Compare Filters…"), [this, window] { bringUp<SweepDialog>(m_sweep, m_document, window); }),
        action(tr("Enrichment…"),
               [this, window] { bringUp<EnrichmentDialog>(m_enrichment, m_document, window); })};
    m_copyList = action(tr("Copy IDs of Gene List"), [this] { copyIds(m_document.geneList()); });
    m_copyList->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    for (const auto signal : {&Document::selectionChanged, &Document::analysisChanged})
        connect(&document, signal, this, &GeneActions::enable);
    enable();
}

GeneActions::~GeneActions() {
    delete m_sweep; // They hold on to the document, and would outlive it.
    delete m_enrichment;
}

void GeneActions::enable() {
    for (QAction* action : m_forSelection)
        action->setEnabled(m_document.selection().spot && m_document.current().calls);
    for (QAction* action : m_forList + QList{m_copyList})
        action->setEnabled(m_document.calls() != nullptr);
}

void GeneActions::mark(std::optional<Truth> truth) {
    editProject(m_document, tr("Mark Known Genes"), [&](Project& project) {
        KnownGenes& known = project.settings.known;
        for (const std::size_t index : m_document.genesOf(m_document.selection())) {
            const Gene& gene = m_document.calls()->table.genes[index];
            if (truth)
                known[gene.key()] = *truth;
            while (!truth && findGene(known, gene) != known.end())
                known.erase(findGene(known, gene));
        }
    });
}

void GeneActions::copyIds(const std::vector<std::size_t>& genes) {
    const QString text = qt(idsText(m_document.calls()->table, genes));
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT done(tr("IDs copied: %1").arg(text.count('\n')));
}

} // namespace spotcheck
