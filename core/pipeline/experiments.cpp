#include "core/pipeline/experiments.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/check/array_checks.h"
#include "core/design/spellings.h"
#include "core/pipeline/scan_slide.h"

#include <set>

namespace spotcheck {
namespace {

/// A lone unnamed channel goes with the other slides' lone channel, if they all have the same: a file called
/// "serum532.tif" is no reason to analyse it apart from "serum533.tif".
bool haveOneChannelBetweenThem(const Project& project) {
    std::set<std::string> named;
    bool anyUnnamed = false;
    for (const Slide& slide : project.slides) {
        if (!project.isAnalysed(slide) || project.isRatio(slide))
            continue;
        const std::vector<std::string> names = slide.table.channels.names();
        if (names.size() > 1)
            return false;
        if (isUnnamedChannel(names.front()))
            anyUnnamed = true;
        else
            named.insert(names.front());
    }
    return anyUnnamed && named.size() == 1;
}

Notes notesOnUse(const Project& project, const Slide& slide) {
    Notes notes = notesOn(slide);
    const std::string name = slide.source.mainFile().filename().string();
    if ((!slide.table.doubtfulBlocks.empty() || slide.names == Names::Contradicted) &&
        project.settings.normalise.doubtful == DoubtPolicy::Skip)
        notes.emplace_back("The spots of doubtful blocks are left out. Check and accept the blocks in the "
                           "window, or give --doubtful use");
    const Channels& channels = slide.table.channels;
    if (project.isRatio(slide)) {
        if (channels.hasFurther())
            notes.emplace_back("{0} has {1} channels, and its ratios are of Cy5 and Cy3 alone", name,
                               channels.size());
        return notes;
    }
    const auto rows = project.sheet.rowsOf(slide.id);
    if (project.sheet.arrays[rows.front()].hybridisation.blocks.wholeSlide())
        if (const std::vector<BlockSet> repeats = findRepeats(slide.table); !repeats.empty())
            notes.emplace_back("The layout repeats {0} times, and the repeats are taken as replicates of one "
                               "sample. If each has a sample of "
                               "its own, give each a row, with Blocks {1}, {2} and so on",
                               repeats.size(), repeats[0].text(), repeats[1].text());
    return notes;
}

/// Arrays on different slides are known by their samples, and one sample on two arrays counts once.
void noteRepeatedSamples(Analysis& analysis) {
    std::vector<std::string> samples, repeated;
    for (const ArrayData& array : analysis.experiment) {
        const std::string& sample = array.hybridisation.sample;
        if (const std::size_t known = samples.size(); !sample.empty() && findOrAdd(samples, sample) < known)
            findOrAdd(repeated, sample);
    }
    if (!repeated.empty())
        analysis.notes.emplace_back(
            "Samples that are on several arrays, which within a group count as technical replicates: {0}",
            joined(repeated));
}

/// A range of blocks that runs on into the next well would pool two samples.
void noteOversizedArrays(Analysis& analysis) {
    std::vector<double> sizes;
    for (const ArrayData& array : analysis.experiment)
        if (const BlockSet& blocks = array.hybridisation.blocks; !blocks.wholeSlide())
            sizes.push_back(static_cast<double>(blocks.blocks().size()));
    const double usual = sizes.empty() ? 0 : median(sizes);
    for (const ArrayData& array : analysis.experiment)
        if (const std::size_t size = array.hybridisation.blocks.blocks().size(); size > usual)
            analysis.notes.emplace_back(
                "{0} has {1} blocks, more than the other arrays: check that they hold one sample",
                array.name(), size);
}

/// A table comes with its names, but on a scan we lay them ourselves.
void noteUncheckedNames(const Project& project, Analysis& analysis) {
    std::vector<std::string> files;
    for (const Slide& slide : project.slides)
        if (namesCouldNotBeChecked(slide) && analysis.arrayOfBlock.contains(slide.id))
            files.push_back(slide.source.mainFile().filename().string());
    if (!files.empty())
        analysis.notes.emplace_back("The names are unchecked on these slides, since nothing proves which way "
                                    "up they lie: {0}. Look at a spot that you know",
                                    joined(files));
}

SpotTable withoutDoubtfulSpots(SpotTable table) {
    for (std::size_t i = 0; i < table.size(); ++i)
        if (Verdict& verdict = table.verdicts[i];
            isUsable(verdict.status) && table.doubtfulBlocks.contains(table[i].probe.position.block))
            verdict = {Status::Bad, Reason::Grid, verdict.pGood};
    return table;
}

/// Each channel of each slide is a hybridisation of its own.
void requireOwnChannelFiles(const Project& project) {
    std::map<std::string, const Slide*> slideOfHash;
    for (const Slide& slide : project.slides) {
        const std::vector<Path> files = slide.source.files();
        for (const auto& [channel, file] : slide.source.channelFiles) {
            const std::size_t index = std::ranges::find(files, file) - files.begin();
            if (!project.isAnalysed(slide) || slide.source.channelFiles.size() < 2 ||
                index >= slide.hashes.size() || slide.hashes[index].empty())
                continue;
            const Slide* first = slideOfHash.emplace(slide.hashes[index], &slide).first->second;
            if (first->source.channelFiles != slide.source.channelFiles)
                throw Error(file,
                            Message("is a channel of two slides, {0} and {1}: one slide cannot count twice",
                                    first->source.title(), slide.source.title()));
        }
    }
}

class Gatherer {
public:
    Gatherer(const Project& project, const Judgement& judgement)
        : m_project(project), m_judgement(judgement), m_oneChannel(haveOneChannelBetweenThem(project)),
          m_notes(project.slides.size()) {
        parallelFor(project.slides.size(), [&](std::size_t index) {
            if (const Slide& slide = project.slides[index]; project.isAnalysed(slide))
                m_notes[index] = notesOnUse(project, slide);
        });
    }

    void add(std::size_t row) {
        const Array& array = m_project.sheet.arrays[row];
        const Slide& slide = *m_project.find(array.slide);
        if (!array.included || slide.table.size() == 0)
            return;
        const Hybridisation& own = array.hybridisation;
        const Path file = slide.source.mainFile();
        requireArrayOn(slide.table, file, array);
        ++m_count;
        ArrayData data{.file = file,
                       .hybridisation = own,
                       .spots = {tableOf(slide, m_project.settings.normalise.doubtful), own.blocks},
                       .slide = slide.version(),
                       .row = row,
                       .number = array.origin.row > 0 ? array.origin.row : m_count};
        SlideVerdict verdict =
            own.blocks.wholeSlide()
                ? m_judgement.slides[indexOf(slide)]
                : judgeSlide({tableOf(slide, DoubtPolicy::Use), own.blocks}, own.isRatio());
        verdict.names = slide.names;
        if (own.isRatio())
            return addTo("", slide, data, verdict);
        for (const Channel channel : slide.table.channels)
            if (const std::string& name = slide.table.channels.name(channel);
                own.channel.empty() || own.channel == name) {
                data.channel = channel;
                addTo(m_oneChannel ? unnamedChannel() : name, slide, data, verdict);
            }
    }

    [[nodiscard]] Analyses take() {
        Analyses analyses;
        for (auto& [channel, analysis] : m_analyses) {
            if (m_oneChannel && !channel.empty())
                analysis.notes.emplace_back(
                    "Some files name a dye and others none. They are analysed as one channel");
            unifySpellings(analysis.experiment, analysis.notes);
            noteUncheckedNames(m_project, analysis);
            noteRepeatedSamples(analysis);
            noteOversizedArrays(analysis);
            analyses.push_back(std::move(analysis));
        }
        return analyses;
    }

private:
    [[nodiscard]] std::size_t indexOf(const Slide& slide) const { return &slide - m_project.slides.data(); }

    /// One copy of the verdicts for all of a slide's arrays.
    std::shared_ptr<const SpotTable> tableOf(const Slide& slide, DoubtPolicy policy) {
        const SpotTable& judged = m_judgement.tables[indexOf(slide)];
        const bool skips = policy == DoubtPolicy::Skip && !judged.doubtfulBlocks.empty();
        auto& table = m_tables[{slide.id, skips}];
        if (!table)
            table = std::make_shared<const SpotTable>(skips ? withoutDoubtfulSpots(judged) : judged);
        return table;
    }

    void addTo(const std::string& channel, const Slide& slide, const ArrayData& data,
               const SlideVerdict& verdict) {
        Analysis& analysis = m_analyses[channel];
        analysis.channel = channel;
        if (!analysis.arrayOfBlock.contains(slide.id))
            for (const Message& note : m_notes[indexOf(slide)])
                if (std::ranges::count(analysis.notes, note) == 0)
                    analysis.notes.push_back(note);
        for (const SpotRange block : data.spots.blocks())
            analysis.arrayOfBlock[slide.id][data.spots[block.begin].probe.position.block] =
                analysis.experiment.size();
        analysis.experiment.push_back(data);
        analysis.verdicts.push_back(verdict);
    }

    const Project& m_project;
    const Judgement& m_judgement;
    bool m_oneChannel;
    std::vector<Notes> m_notes; // By slide.
    int m_count = 0;
    std::map<std::pair<SlideId, bool>, std::shared_ptr<const SpotTable>> m_tables;
    std::map<std::string, Analysis> m_analyses; // By channel.
};

} // namespace

bool namesCouldNotBeChecked(const Slide& slide) {
    const ScanSetup& setup = slide.source.setup;
    const bool hasLayout = !setup.gal.empty() || setup.shape;
    const bool wasTried = slide.isMeasuredHere() && hasLayout && setup.names == NamePolicy::Check;
    return wasTried && slide.names == Names::Unchecked;
}

Analyses gatherExperiments(const Project& project, const Judgement& judgement) {
    requireSeparateArrays(project.sheet.arrays,
                          [&](SlideId id) { return project.find(id)->source.mainFile(); });
    requireOwnChannelFiles(project);
    Gatherer gatherer(project, judgement);
    for (std::size_t row = 0; row < project.sheet.arrays.size(); ++row)
        gatherer.add(row);
    Analyses analyses = gatherer.take();
    if (analyses.empty())
        throw Error(Message("no slide with spots is included in the analysis"));
    return analyses;
}

} // namespace spotcheck
