#include "core/stats/choose_model.h"

#include "core/stats/geometry.h"
#include "core/stats/variance_components.h"

namespace spotcheck {
namespace {

using Dense = Eigen::MatrixXd;
using Form = ColumnTerm::Form;

constexpr double leastEffectShare = 0.03; // Of the noise's variance. Less would hardly move a test.
constexpr double mostHarmlessShare = 0.1;
constexpr double leastZ = 2.5; // Chance gives a column that much about once in a hundred times.

DyeBias dyeBiasOf(ChosenModel model) {
    const Term dye = model.design.dyeTerm();
    if (dye.levels == 0)
        return DyeBias::Cancels;
    const Geometry without(model);
    model.dyeBias = DyeBias::Fitted;
    const Geometry with(model);
    if (without.leaks(dye))
        return with.isEstimable() ? DyeBias::Fitted : DyeBias::Confounded;
    const bool isSpare = with.degrees() < without.degrees() && with.countRows().repeated > 0;
    return model.weighting == Weighting::ByNoise && isSpare ? DyeBias::Fitted : DyeBias::Cancels;
}

class TermChooser {
public:
    TermChooser(ChosenModel& model, std::vector<ColumnTerm> offers, const ModelData& data)
        : m_model(model), m_offers(std::move(offers)), m_data(data) {}

    /// Finds the columns that would move the estimates and leave no trace in the residuals.
    void findHidden() {
        const Geometry geometry(m_model);
        const auto [repeated, lone] = geometry.countRows();
        m_model.isReplicated = repeated > 0;
        m_model.loneRows = lone;
        for (const ColumnTerm& offer : m_offers) {
            const bool isByGroup =
                offer.form == Form::ByGroup; // That is hidden for any column within groups.
            if ((isByGroup && !offer.namesSamples) || !geometry.leaks(offer.term) ||
                geometry.showingOf(offer.term) != Geometry::Showing::Not)
                continue;
            if (offer.namesSamples)
                m_model.isReplicated = false;
            findOrAdd(m_model.confounded, offer.column);
        }
    }

    void insistOn(const Factor& factor) {
        if (std::ranges::count(m_model.confounded, factor.column) > 0)
            throw Error(Message("{0} cannot be adjusted for, since it cannot be told from the contrast",
                                factor.column));
        // The column may as well name pairs of samples, or animals that are numbered afresh in each group.
        const bool mayBeByGroup = m_model.design.isDirect() || m_model.weighting == Weighting::ByNoise;
        const auto suits = [&](const ColumnTerm& offer, Support) {
            return offer.column == factor.column &&
                   (factor.isMeasurement()
                        ? offer.form == Form::Slope
                        : offer.form == Form::Shift ||
                              (mayBeByGroup && offer.form == Form::ByGroup && canBeUnits(offer)));
        };
        if (const auto best = takeBest(suits))
            admit({best->first, std::max(best->second.share, leastEffectShare), true});
        else
            m_model.needless.push_back(factor.column);
    }

    /// As limma's avearrays would: the noise between technical replicates is made next to nothing.
    void averageReplicates() {
        constexpr double replicateNoise = 1e-4;
        if (!m_replicates)
            return;
        std::erase_if(m_model.terms,
                      [](const ModelTerm& own) { return own.column.form == Form::Replicates; });
        m_model.terms.push_back({*m_replicates, 1.0});
        std::ranges::fill(m_model.rowNoise, replicateNoise);
    }

    template <class Test>
    void admitSupported(const Test& isOnOffer) {
        const auto qualifies = [&](const ColumnTerm& offer, Support support) {
            const bool matters = support.share >= leastEffectShare;
            // What the sheet calls one sample is taken as one, unless the data show that it makes no
            // difference.
            const bool mayMatter = support.mostShare >= mostHarmlessShare && !has(offer.column);
            return (offer.namesSamples ? matters || mayMatter : matters && support.z >= leastZ) &&
                   (offer.form != Form::ByGroup || canBeUnits(offer));
        };
        std::erase_if(m_offers, std::not_fn(isOnOffer));
        while (const auto best = takeBest(qualifies))
            admit({best->first, std::max(best->second.share, leastEffectShare)});
        // A later term may have explained what an earlier one was taken in for.
        const auto isSpent = [](const ModelTerm& own) {
            return own.variance < leastEffectShare / 2 && !own.wasAskedFor && !own.column.namesSamples &&
                   own.column.form != Form::Spot;
        };
        if (m_model.terms.size() > 1 && std::erase_if(m_model.terms, isSpent) > 0)
            m_components.reset();
    }

    const VarianceComponents& components() {
        if (m_components)
            return *m_components;
        if (m_values.size() == 0)
            m_values = tellingGenesOf(m_data);
        const std::vector<Effect> effects = m_model.effects();
        m_components.emplace(m_values, effects, m_model.design.differences);
        for (std::size_t effect = effects.size() - m_model.terms.size(); ModelTerm& own : m_model.terms)
            own.variance = m_components->varianceOf(effect++);
        return *m_components;
    }

private:
    /// Two values are too few to be the units of replication once they are known to cross the groups.
    [[nodiscard]] bool canBeUnits(const ColumnTerm& offer) {
        return offer.namesSamples ||
               (!(offer.values == 2 && has(offer.column)) && components().isWidespread(offer.term));
    }

    [[nodiscard]] bool has(const std::string& column) const {
        return std::ranges::any_of(m_model.terms,
                                   [&](const ModelTerm& own) { return own.column.column == column; });
    }

    template <class Test>
    std::optional<std::pair<ColumnTerm, Support>> takeBest(const Test& qualifies) {
        // An effect within each group explains a shift too, and costs far more replication.
        constexpr double byGroupHandicap = 1.5;
        constexpr double tie = 1.0001; // Of equal ones, the first is the plainest.

        if (m_offers.empty())
            return std::nullopt;
        const VarianceComponents& present = components();
        const Geometry geometry(m_model);
        std::optional<std::size_t> best;
        Support most;
        for (std::size_t index = 0; index < m_offers.size(); ++index) {
            Support support = present.supportFor(m_offers[index].term);
            support.gain /= m_offers[index].form == Form::ByGroup ? byGroupHandicap : 1.0;
            if ((!best || support.gain > tie * most.gain) && qualifies(m_offers[index], support) &&
                geometry.showingOf(m_offers[index].term) == Geometry::Showing::Distinctly) {
                best = index;
                most = support;
            }
        }
        if (!best)
            return std::nullopt;
        std::pair taken{std::move(m_offers[*best]), most};
        m_offers.erase(m_offers.begin() + static_cast<std::ptrdiff_t>(*best));
        return taken;
    }

    /// Free effects are the safer, unless they would throw most of the evidence away: that is so where only a
    /// few of many patients were sampled twice.
    void admit(ModelTerm term) {
        constexpr std::size_t manyValues = 4;
        constexpr double mostLoss = 2;
        const bool mayStayRandom = term.column.values >= manyValues && term.column.form != Form::Slope;
        if (term.column.form == Form::Shift) // That takes in any slope.
            std::erase_if(m_model.terms, [&](const ModelTerm& own) {
                return own.column.column == term.column.column && own.column.form == Form::Slope &&
                       !own.wasAskedFor;
            });
        m_model.terms.push_back(std::move(term));
        m_components.reset();
        ChosenModel fixed = m_model;
        fixed.terms.back().variance = Effect::fixed;
        const Geometry geometry(fixed);
        if (!geometry.isEstimable() || geometry.countRows().repeated == 0)
            return;
        if (mayStayRandom && geometry.variance() > mostLoss * Geometry(m_model).variance()) {
            components(); // Its first estimate was a rough one.
            if (geometry.variance() > mostLoss * Geometry(m_model).variance())
                return;
        }
        m_model.terms.back().variance = Effect::fixed;
        m_components.reset();
    }

    static std::optional<ColumnTerm> replicatesAmong(std::span<const ColumnTerm> offers) {
        const auto found = std::ranges::find(offers, Form::Replicates, &ColumnTerm::form);
        return found == offers.end() ? std::nullopt : std::optional(*found);
    }

    ChosenModel& m_model;
    std::vector<ColumnTerm> m_offers;
    std::optional<ColumnTerm> m_replicates = replicatesAmong(m_offers);
    const ModelData& m_data;
    Dense m_values;
    std::optional<VarianceComponents> m_components; // Of the model as it is, once they are needed.
};

ChosenModel bareModelOf(GroupDesign design) {
    ChosenModel model{std::move(design)};
    model.rowNoise.assign(model.design.rows.size(), 1.0);
    if (model.design.hasSeparateChannels())
        model.terms.push_back({spotTermOf(model.design), 1.0});
    return model;
}

std::vector<const Factor*> factorsNamed(const Factors& factors, std::span<const std::string> names) {
    std::vector<const Factor*> named;
    for (const std::string& name : names)
        if (const auto column = factors.find(name))
            named.push_back(&factors.columns[*column]);
        else if (equalIgnoringCase(name, factors.replicates.column))
            named.push_back(&factors.replicates);
        else if (factors.sampleOf.empty() || !isOneOf(name, {"Cy3Sample", "Cy5Sample"}))
            throw Error(Message("the sheet has no column {0}. It has {1}", name, factors.describe()));
    return named;
}

} // namespace

GroupDesign connectedDesignOf(const Factors& factors, const Comparison& comparison, const Matrix& matrix,
                              const Adjustment& adjustment) {
    GroupOptions options{std::vector(matrix.arrays, true), adjustment.value_or(std::vector<std::string>())};
    for (std::size_t gene = 0; gene < matrix.genes.size(); ++gene)
        for (std::size_t array = 0; const Matrix::Cell& cell : matrix.row(gene)) {
            if (cell.weight > 0)
                options.isEmpty[array] = false;
            ++array;
        }
    if (std::ranges::count(options.isEmpty, false) == 0) // Then every gene is insufficient.
        options.isEmpty.flip();
    for (const bool apart : {false, factors.areRatios()}) {
        options.separateChannels = apart;
        GroupDesign design = groupDesignOf(factors, comparison, options);
        if (Geometry(bareModelOf(design)).isEstimable())
            return design;
    }
    throw Error(Message("the arrays cannot give the contrast {0}", comparison.contrast.text()));
}

ChosenModel chooseModel(const Factors& factors, const Comparison& comparison, GroupDesign design,
                        const ModelData& data, Weighting weighting, const Adjustment& adjustment) {
    ChosenModel model = bareModelOf(std::move(design));
    model.weighting = weighting;
    model.dyeBias = dyeBiasOf(model);

    std::vector<ColumnTerm> offers = columnTermsOf(factors, comparison, model.design);
    if (adjustment && adjustment->empty())
        std::erase_if(offers, [](const ColumnTerm& offer) {
            return offer.namesSamples && offer.form != Form::Replicates;
        });
    TermChooser chooser(model, std::move(offers), data);
    chooser.findHidden();
    for (const Factor* factor : factorsNamed(factors, adjustment.value_or(std::vector<std::string>())))
        chooser.insistOn(*factor);
    chooser.admitSupported([&](const ColumnTerm& offer) { return !adjustment || offer.namesSamples; });

    if (weighting == Weighting::ByNoise || !model.terms.empty()) {
        const VarianceComponents& components = chooser.components();
        model.resemblance = components.resemblance();
        if (weighting == Weighting::ByNoise)
            std::ranges::copy(components.rowNoise(), model.rowNoise.begin());
    }
    if (weighting == Weighting::Equal)
        chooser.averageReplicates();
    return model;
}

} // namespace spotcheck
