#include "ui/common/method_names.h"

#include <QCoreApplication>

#include <utility>

namespace spotcheck {

namespace {

struct Methods {
    Q_DECLARE_TR_FUNCTIONS(Methods)
};

} // namespace

MethodWords methodWords(Filter filter) {
    switch (filter) {
    case Filter::FsMean:
        return {Methods::tr("Fs, on the mean"),
                Methods::tr("Compares the mean of a gene's ratios with the noise among spots of like "
                            "brightness. For a dye swap with few slides.")};
    case Filter::Fs:
        return {
            Methods::tr("Fs, on each spot"),
            Methods::tr(
                "As published: every replicate must lie beyond the noise. Stricter than Fs on the mean.")};
    case Filter::Mash:
        return {Methods::tr("MASH"),
                Methods::tr("One noise limit for all spots above a cutoff rank. For comparison with Fs.")};
    case Filter::Slice:
        return {
            Methods::tr("Intensity-dependent z-score"),
            Methods::tr(
                "Compares a ratio with those of like intensity. Works on one slide, but makes false calls.")};
    case Filter::Fold:
        return {
            Methods::tr("Fold change"),
            Methods::tr("Calls every gene beyond a fixed ratio, whatever its noise. Only for a first look.")};
    case Filter::T:
        return {Methods::tr("t-test"),
                Methods::tr("Uses each gene's own variance alone. Needs many replicates.")};
    case Filter::Sam:
        return {Methods::tr("SAM"),
                Methods::tr("S = change / (SE + s0), where s0 is the 90th percentile of all genes' SEs. For "
                            "comparison with studies that used SAM.")};
    case Filter::RegularisedT:
        return {Methods::tr("Regularised t-test"),
                Methods::tr(
                    "Borrows variance from genes of like intensity, as Cyber-T does. For few replicates.")};
    case Filter::ModeratedT:
        return {
            Methods::tr("Moderated t-test"),
            Methods::tr("Borrows variance from all genes, as limma does by default. Use it to match limma.")};
    case Filter::WeightedT:
        return {Methods::tr("Weighted t-test"),
                Methods::tr("A moderated t-test that gives noisy arrays and faint spots less weight. The "
                            "best choice for most designs with replicates.")};
    case Filter::B:
        return {Methods::tr("B statistic"),
                Methods::tr("The log odds that a gene has changed, as in limma. For ranking genes.")};
    case Filter::Integrated:
        return {Methods::tr("Integrated Bayesian model"),
                Methods::tr("Estimates dye, slide and gene effects together, and gives the probability of a "
                            "change. Slow; for small two-colour designs.")};
    case Filter::AboveControls:
        return {Methods::tr("Above the negative controls"),
                Methods::tr("Calls a probe on each array if it stands clear of that array's negative "
                            "controls. For protein and peptide arrays with no groups to compare.")};
    }
    std::unreachable();
}

MethodWords methodWords(GroupBy groupBy) {
    switch (groupBy) {
    case GroupBy::Id:
        return {Methods::tr("Probe ID"),
                Methods::tr("Spots with the same ID are replicates of one gene. The usual choice.")};
    case GroupBy::Spot:
        return {Methods::tr("Position"),
                Methods::tr("Each position is tested on its own. For layouts whose IDs cannot be trusted.")};
    }
    std::unreachable();
}

MethodWords methodWords(BackgroundCorrection background) {
    switch (background) {
    case BackgroundCorrection::Subtract:
        return {
            Methods::tr("Subtract local"),
            Methods::tr(
                "Foreground minus the background around the spot, as in GenePix. Faint spots become noisy.")};
    case BackgroundCorrection::None:
        return {
            Methods::tr("None"),
            Methods::tr("Uses the foreground as it is. Steady, but it shrinks the ratios of faint spots.")};
    case BackgroundCorrection::Block:
        return {Methods::tr("Subtract by block"),
                Methods::tr("Subtracts each block's typical background. For noisy local backgrounds.")};
    case BackgroundCorrection::Blanks:
        return {Methods::tr("Subtract blanks"),
                Methods::tr("Subtracts the level of the blank spots. For slides on which spots are darker "
                            "than the glass around them.")};
    case BackgroundCorrection::Controls:
        return {Methods::tr("Subtract negative controls"),
                Methods::tr(
                    "Subtracts the level of the negative controls, which includes non-specific binding.")};
    case BackgroundCorrection::Normexp:
        return {Methods::tr("Normexp"), Methods::tr("Fits noise plus signal, so that no value is negative. "
                                                    "Use it with an offset to match limma.")};
    case BackgroundCorrection::Glog:
        return {Methods::tr("Generalised log"),
                Methods::tr("Subtracts the background, and takes a logarithm that is linear near the noise. "
                            "Keeps faint spots steady.")};
    case BackgroundCorrection::Automatic:
        return {Methods::tr("Automatic"), Methods::tr("Chooses the method that suits the data.")};
    }
    std::unreachable();
}

MethodWords methodWords(WithinSlides method) {
    switch (method) {
    case WithinSlides::None:
        return {Methods::tr("None"), Methods::tr("For ratios that are already normalised.")};
    case WithinSlides::Median:
        return {Methods::tr("Median"),
                Methods::tr("Centres each slide's log ratios on zero. For arrays with few spots.")};
    case WithinSlides::Linear:
        return {Methods::tr("Linear"),
                Methods::tr("Removes a straight trend of ratio with intensity. For a few hundred spots.")};
    case WithinSlides::Loess:
        return {Methods::tr("Loess"),
                Methods::tr("Removes a curved trend of ratio with intensity. For arrays that were not "
                            "printed with tips, such as Agilent.")};
    case WithinSlides::PrintTipMedian:
        return {Methods::tr("Print-tip median"),
                Methods::tr("Centres each block on zero. For small blocks that differ.")};
    case WithinSlides::PrintTipLinear:
        return {Methods::tr("Print-tip linear"),
                Methods::tr("Removes a straight trend from each block. For blocks too small for loess.")};
    case WithinSlides::PrintTipLoess:
        return {
            Methods::tr("Print-tip loess"),
            Methods::tr(
                "Removes a curved trend from each block. The usual choice, if most genes do not change.")};
    }
    std::unreachable();
}

MethodWords methodWords(BetweenSlides method) {
    switch (method) {
    case BetweenSlides::None:
        return {Methods::tr("None"), Methods::tr("Leaves the arrays as they are. Usual for ratios, and where "
                                                 "samples truly differ in overall signal.")};
    case BetweenSlides::Scale:
        return {Methods::tr("Scale"), Methods::tr("Gives all arrays the same spread of ratios, or the same "
                                                  "median intensity. For arrays that should be alike.")};
    case BetweenSlides::Quantile:
        return {Methods::tr("Quantile"),
                Methods::tr("Gives all arrays the same distribution. Only if most probes do not change.")};
    case BetweenSlides::AQuantile:
        return {
            Methods::tr("A-quantile"),
            Methods::tr("Gives all slides the same distribution of intensities, and leaves their ratios.")};
    case BetweenSlides::Median:
        return {Methods::tr("Median"),
                Methods::tr("Gives all arrays the same median. A mild correction for one-colour arrays.")};
    case BetweenSlides::CyclicLoess:
        return {Methods::tr("Cyclic loess"),
                Methods::tr("Removes curved trends between arrays. For one-colour arrays with many probes.")};
    case BetweenSlides::Controls:
        return {Methods::tr("Positive controls"),
                Methods::tr(
                    "Scales each array by its positive controls. For arrays on which many probes change.")};
    case BetweenSlides::Automatic:
        return {Methods::tr("Automatic"), Methods::tr("Chooses the method that suits the data.")};
    }
    std::unreachable();
}

MethodWords methodWords(NormaliseOn spots) {
    switch (spots) {
    case NormaliseOn::All:
        return {Methods::tr("All spots"), Methods::tr("Assumes that most genes do not change.")};
    case NormaliseOn::Controls:
        return {Methods::tr("Controls"),
                Methods::tr("Fits on the control spots alone. For arrays on which many genes change.")};
    case NormaliseOn::Invariant:
        return {
            Methods::tr("Rank-invariant spots"),
            Methods::tr("Fits on the spots that rank alike in both dyes. For many changes and no controls.")};
    }
    std::unreachable();
}

MethodWords methodWords(Outliers outliers) {
    switch (outliers) {
    case Outliers::WithinSlides:
        return {Methods::tr("Within each array"),
                Methods::tr("Leaves out a spot that is far from its replicates on the same array.")};
    case Outliers::AcrossSlides:
        return {
            Methods::tr("Across replicate arrays"),
            Methods::tr(
                "Also compares it with the arrays that have the same samples. For technical replicates.")};
    case Outliers::Keep:
        return {Methods::tr("Keep them"), Methods::tr("Leaves out no spot for its value.")};
    }
    std::unreachable();
}

} // namespace spotcheck
