#include "app/command.h"
#include "app/console.h"
#include "core/enrich/enrichment_files.h"
#include "core/formats/annotation/annotation_files.h"

namespace spotcheck {
namespace {

class Enrich final : public Command {
public:
    void declare(Options& options) override {
        options.file("genes", m_genes, "The genes.tsv of analyse", Need::Required);
        options.file("--gmt", m_files.gmt, "Gene sets");
        options.file("--obo", m_files.obo, "In its place, the Gene Ontology");
        options.file("--annotations", m_files.annotations,
                     "With --obo: a GAF, or a table of genes and their terms");
        options.choice("--changes", m_changes, "Which called genes make the list");
        options.text("--channel", m_channel, "Whose list, where channels were analysed on their own");
        options.text("--contrast", m_contrast, "Whose list, where the table has several contrasts");
        options.file("-o,--output", m_output, "The table: .tsv, .csv, .xlsx, or - for standard output",
                     Need::Required);
    }

    void run() override {
        if (m_files.obo.empty() != m_files.annotations.empty() || m_files.gmt.empty() == m_files.obo.empty())
            throw UsageError("enrich needs either --gmt, or --obo and --annotations");
        const SheetFormat format = sheetFormatFor(m_output);
        const std::vector<Candidate> genes = readCandidates(m_genes, m_changes, m_channel, m_contrast);
        Notes notes;
        const Annotation annotation = readAnnotation(m_files, notes);
        const Enrichment result = blaming(m_genes, [&] { return enrich(genes, annotation, notes); });
        sayNotes(notes);
        writeOutput(m_output, enrichmentText(result, format),
                    {m_genes, m_files.gmt, m_files.obo, m_files.annotations});
        say(Message("{0} of {1} sets are enriched at an FDR of 0.05, in a list of {2} of {3} genes",
                    std::ranges::count_if(result.sets, [](const EnrichedSet& set) { return set.fdr < 0.05; }),
                    result.sets.size(), result.listed, result.measured));
    }

private:
    Path m_genes;
    AnnotationFiles m_files;
    Changes m_changes = Changes::Both;
    std::string m_channel;
    std::string m_contrast;
    Path m_output;
};

} // namespace

std::unique_ptr<Command> enrichCommand() {
    return std::make_unique<Enrich>();
}

} // namespace spotcheck
