#include "core/export/methods_text.h"

#include "core/base/build_info.h"
#include "core/export/summary.h"
#include "core/storage/settings_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>

namespace spotcheck {
namespace {

template <class Enum, class... Texts>
const char* pick(Enum value, Texts... texts) {
    static_assert(sizeof...(texts) == namesOf(Enum{}).size());
    return std::array{texts...}[static_cast<std::size_t>(value)];
}

std::string measuring(const Project& project, const Judgement& judgement) {
    std::set<std::string> ways;
    int scanned = 0, tables = 0, combined = 0, labels = 0;
    for (std::size_t i = 0; i < project.slides.size(); ++i)
        if (const Slide& slide = project.slides[i]; project.isAnalysed(slide)) {
            const auto [segmentation, summary] = slide.source.setup.measuring;
            if (slide.isMeasuredHere())
                ways.insert(fmt::format("the {} of the pixels chosen by {} segmentation", nameOf(summary),
                                        nameOf(segmentation)));
            ++(slide.isMeasuredHere() ? scanned : tables);
            combined += slide.source.rescans.empty() ? 0 : 1;
            labels += static_cast<int>(judgement.tables[i].labels.size());
        }
    std::string text;
    if (scanned > 0)
        text += fmt::format(
            "The scans of {} slide{} were gridded, and each spot's foreground was taken as {}. Spots were "
            "judged "
            "by the {} classifier on the features of a fitted Gaussian, and left out if the probability "
            "that they are good was under {:g}. ",
            scanned, scanned == 1 ? "" : "s", joined(ways), nameOf(judgement.model.kind),
            judgement.model.cut);
    if (tables > 0)
        text += fmt::format("Intensities and flags of {} slide{} were read from another program's tables. ",
                            tables, tables == 1 ? "" : "s");
    if (combined > 0)
        text += fmt::format("For {} of the slides, scans at several gains were combined (Gupta 2009). ",
                            combined);
    if (labels > 0)
        text += fmt::format("Labels set in the project decided {} spot{}. ", labels, labels == 1 ? "" : "s");
    for (const std::string& rule : project.settings.rules)
        text += fmt::format("Spots with {} were left out. ", rule);
    return text;
}

std::string correcting(const NormaliseOptions& options) {
    const std::string offset =
        options.offsetCounts > 0 ? fmt::format(", with an offset of {:g}", options.offsetCounts) : "";
    return pick(options.background, "The local background was subtracted", "No background was subtracted",
                "Each block's background was subtracted", "The level of the blanks was subtracted",
                "The level of the negative controls was subtracted",
                "The background was corrected by normexp",
                "The local background was subtracted, and a generalised logarithm (Durbin et al. 2002) was "
                "used that is linear near the noise",
                "") +
           offset;
}

std::string normalisingIntensities(const NormaliseOptions& options) {
    const char* byMedian = "scaled to one median";
    return fmt::format("{}. The arrays were {}, and replicate spots were averaged on the log2 scale. ",
                       correcting(options),
                       pick(options.between, "not normalised", byMedian, "quantile-normalised", "", byMedian,
                            "normalised by cyclic loess", "scaled by their positive controls", ""));
}

std::string normalisingRatios(const NormaliseOptions& options) {
    return fmt::format("{}. Log ratios were {}{}{}{}. ", correcting(options),
                       pick(options.within, "not normalised within slides", "centred on each slide's median",
                            "normalised by a line on each slide", "normalised by loess on each slide",
                            "centred on each print tip's median", "normalised by a line for each print tip",
                            "normalised by print-tip loess"),
                       options.within == WithinSlides::None
                           ? ""
                           : pick(options.on, "", " using the controls", " using a rank-invariant set"),
                       options.tipScale ? ", scaled to one spread for all print tips" : "",
                       pick(options.between, "", ", and scaled between slides",
                            ", and quantile-normalised between slides",
                            ", and A-quantile-normalised between slides", "", "", "", ""));
}

std::string subjectOf(const Contrast& contrast) {
    if (contrast.kind == Contrast::Kind::Ratio)
        return fmt::format("log2({})", contrast.text());
    return fmt::format("{} {}",
                       contrast.kind == Contrast::Kind::Any ? "any difference (F-test) between the values of"
                                                            : "their log2 change per unit of",
                       contrast.columns.front());
}

std::string calling(const Settings& settings, const Calls& calls) {
    const GeneTable& genes = calls.table;
    const auto& [n, fdr, fold, logOdds] = settings.thresholds;
    const Cut cut = cutOf(genes.filter);
    std::string text = fmt::format(
        "Genes were called on {} by {} at {}: {} of {} were up and {} down.", subjectOf(genes.contrast),
        pick(
            genes.filter, "the Fs noise filter on the mean of their replicates", "the Fs noise filter",
            "MASH", "z-scores within slices of intensity", "fold change", "the t-test", "SAM",
            "the regularised t-test", "the moderated t-test",
            "a weighted, moderated t-test whose prior variance follows intensity and allows for stray values",
            "the B statistic", "the integrated Bayesian model",
            "their height above the negative controls of each array, in SDs of those,"),
        cut == Cut::N      ? fmt::format("n = {:g}", n)
        : cut == Cut::Fdr  ? fmt::format("a false discovery rate of {:g}", fdr)
        : cut == Cut::Fold ? fmt::format("{:g}-fold", fold)
                           : fmt::format("log odds of {:g}", logOdds),
        genes.count(Call::Up, settings.thresholds), genes.genes.size(),
        genes.count(Call::Down, settings.thresholds));
    if (settings.call.testFold > 1.0 && givesFdr(genes.filter))
        text += fmt::format(" The test was against a {:g}-fold change.", *settings.call.testFold);
    if (calls.model)
        text += fmt::format(" {}.", calls.model->text());
    if (settings.limits != ListLimits())
        text += fmt::format(" The list was further limited as the settings show, and has {} genes.",
                            genes.list(settings.thresholds, settings.limits).size());
    return text;
}

std::vector<const char*> idleSettings(const Project& project, const Judgement& judgement,
                                      const Analysis& analysis) {
    std::vector<const char*> idle{"known"};
    const auto unless = [&](bool hadEffect, std::initializer_list<const char*> names) {
        if (!hadEffect)
            idle.append_range(names);
    };
    const auto anyFilter = [&](const auto& test) {
        return std::ranges::any_of(analysis.calls,
                                   [&](const Calls& calls) { return test(calls.table.filter); });
    };
    const auto cutsAt = [&](Cut cut) {
        return anyFilter([cut](Filter filter) { return cutOf(filter) == cut; });
    };
    const Settings& settings = project.settings;
    const bool isRatio = analysis.channel.empty();
    const ListLimits usual;
    unless(!analysis.calls.empty(), {"contrast", "filter"});
    unless(cutsAt(Cut::N), {"n"});
    unless(cutsAt(Cut::Fdr), {"fdr"});
    unless(cutsAt(Cut::Fold), {"fold"});
    unless(cutsAt(Cut::LogOdds), {"log-odds"});
    unless(anyFilter(givesFdr), {"test-fold", "list-fdr"});
    unless(anyFilter([](Filter filter) { return !worksOnRanks(filter) && filter != Filter::AboveControls; }),
           {"adjust"});
    unless(anyFilter([](Filter filter) { return filter == Filter::Integrated; }),
           {"change", "samples", "seed"});
    const bool fsIsCutOff = anyFilter(isFs) && settings.call.cutoffForFs;
    unless(fsIsCutOff, {"f1"});
    unless(fsIsCutOff || anyFilter([](Filter filter) { return filter == Filter::Mash; }), {"cutoff-rank"});
    unless(isRatio, {"normalise"});
    unless(isRatio && settings.normalise.within != WithinSlides::None, {"normalise-on"});
    unless(isRatio && settings.normalise.tipScale, {"tip-scale"});
    unless(analysis.normalisedBy.offsetCounts > 0, {"offset"});
    unless(settings.limits.calledOnly != usual.calledOnly, {"called-only"});
    unless(settings.limits.leastFoldChange != usual.leastFoldChange, {"list-fold"});
    unless(settings.limits.mostFdr != usual.mostFdr, {"list-fdr"});
    unless(settings.limits.leastLog2Intensity != usual.leastLog2Intensity, {"list-intensity"});
    unless(settings.limits.leastUsableShare != usual.leastUsableShare, {"list-usable"});
    unless(std::ranges::any_of(project.slides, &Slide::isMeasuredHere),
           {"classifier", "prior", "cut", "ignore", "model"});
    unless(std::ranges::any_of(judgement.tables,
                               [](const SpotTable& table) { return !table.doubtfulBlocks.empty(); }),
           {"doubtful"});
    unless(
        std::ranges::any_of(project.slides, [](const Slide& slide) { return !slide.opinions.all().empty(); }),
        {"consensus", "expert"});
    return idle;
}

std::string settingInWords(const nlohmann::ordered_json& value) {
    if (value.is_string())
        return value;
    if (value.empty())
        return "none";
    if (value.is_array() && std::ranges::all_of(value, &nlohmann::ordered_json::is_string))
        return fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), "; "));
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace

std::string methodsParagraph(const Project& project, const Judgement& judgement, const Analyses& analyses) {
    std::string text = fmt::format("The data were analysed with Spotcheck {}. ", programVersion()) +
                       measuring(project, judgement);
    for (const Analysis& analysis : analyses) {
        if (analyses.size() > 1 && !analysis.channel.empty())
            text += fmt::format("{} was analysed on its own. ", channelTitle(analysis.channel));
        if (!analysis.values.empty())
            text += analysis.channel.empty() ? normalisingRatios(analysis.normalisedBy)
                                             : normalisingIntensities(analysis.normalisedBy);
        for (const Calls& calls : analysis.calls)
            text += calling(project.settings, calls) + " ";
    }
    return std::string(trimmed(text));
}

std::vector<std::pair<std::string, std::string>>
settingsInEffect(const Project& project, const Judgement& judgement, const Analyses& analyses) {
    std::vector<nlohmann::ordered_json> groups;
    for (const Analysis& analysis : analyses) {
        Settings used = settingsUsed(project, analysis);
        used.training = {judgement.model.kind, used.training.prior, judgement.model.cut,
                         judgement.model.ignored};
        groups.push_back(toJson(used));
        groups.back().emplace("cutoff-rank", "automatic");
        groups.back()["model"] = project.model == defaultModel() ? "shipped" : "the user's";
        for (const char* name : idleSettings(project, judgement, analysis))
            groups.back().erase(name);
    }
    for (const Slide& slide : project.slides) {
        if (!project.isAnalysed(slide))
            continue;
        const nlohmann::ordered_json setup = toJson(slide.source.setup);
        const nlohmann::ordered_json usual = toJson(ScanSetup());
        nlohmann::ordered_json& used = groups.emplace_back(nlohmann::ordered_json::object());
        for (const auto& [name, value] : setup.items())
            if (value != usual.at(name) ||
                (slide.isMeasuredHere() && isOneOf(name, {"segmentation", "summary"})))
                used[name] = value;
    }
    std::vector<std::string> names;
    std::map<std::string, std::vector<std::string>> values;
    for (const auto& group : groups)
        for (const auto& [name, value] : group.items()) {
            const std::string text = settingInWords(value);
            findOrAdd(names, name);
            if (std::ranges::count(values[name], text) == 0)
                values[name].push_back(text);
        }
    std::vector<std::pair<std::string, std::string>> settings;
    settings.reserve(names.size());
    for (const std::string& name : names)
        settings.emplace_back(name, joined(values[name]));
    return settings;
}

} // namespace spotcheck
