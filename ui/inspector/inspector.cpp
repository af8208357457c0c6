#include "ui/inspector/inspector.h"

#include "core/base/text.h"
#include "core/model/spot_errors.h"
#include "ui/common/wording.h"
#include "ui/document/edits.h"
#include "ui/inspector/evidence_bars.h"
#include "ui/inspector/spot_pictures.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

#include <numbers>

namespace spotcheck {
namespace {

QLabel* boldLabel(const char* name) {
    QLabel* label = plainLabel();
    label->setObjectName(name);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// A rich-text table, with the samples' names escaped.
QString numbersTable(const Spot& spot, const Channels& channels, const Hybridisation* array) {
    QString html = "<table width='100%'>";
    const auto addRow = [&](const QString& title, const auto& cellOf) {
        html += "<tr><td>" + title.toHtmlEscaped() + "</td>";
        for (const Channel channel : channels)
            html += "<td align='right'>" + QString(cellOf(channel)).toHtmlEscaped() + "</td>";
        html += "</tr>";
    };
    const auto counts = [](float value) { return decimal(value, std::abs(value) < 10 ? 2 : 0); };
    addRow({}, [&](Channel channel) { return channelInWords(channels.name(channel)); });
    if (array && array->isRatio() && array->samples.cy3 != titleOf(Dye::Cy3))
        addRow(Inspector::tr("Sample"), [&](Channel channel) {
            return isFurther(channel) ? QString() : qt(array->samples[dyes[indexOf(channel)]]);
        });
    addRow(Inspector::tr("Foreground"),
           [&](Channel channel) { return counts(spot.signal[channel].foreground); });
    addRow(Inspector::tr("Pixel SD"), [&](Channel channel) { return counts(spot.signal[channel].sd); });
    addRow(Inspector::tr("Background"),
           [&](Channel channel) { return counts(spot.signal[channel].background); });
    addRow(Inspector::tr("Saturated, %"),
           [&](Channel channel) { return decimal(100 * spot.signal[channel].saturatedShare, 0); });
    addRow(Inspector::tr("Net signal"), [&](Channel channel) { return counts(spot.signal[channel].net()); });
    addRow(Inspector::tr("Standard error"),
           [&](Channel channel) { return counts(standardErrorOf(spot, channel)); });
    if (!spot.scans.empty()) {
        addRow(Inspector::tr("95% from"), [&](Channel channel) { return counts(spot.signal[channel].low); });
        addRow(Inspector::tr("95% to"), [&](Channel channel) {
            return spot.signal[channel].isLowerBound() ? Inspector::tr("saturated")
                                                       : counts(spot.signal[channel].high);
        });
    }
    if (spot.features.known()) {
        addRow(Inspector::tr("Signal to noise"),
               [&](Channel channel) { return decimal(spot.features.of(channel, ChannelFeature::Snr), 1); });
        for (const auto& [title, kind] : {std::pair{Inspector::tr("Roundness"), ChannelFeature::Roundness},
                                          std::pair{Inspector::tr("Offset, px"), ChannelFeature::Alignment}})
            addRow(title, [&, feature = kind](Channel channel) {
                return decimal(
                    spot.features.hasSignal(channel) ? spot.features.of(channel, feature) : missing, 2);
            });
    }
    return html + "</table>";
}

/// Names what speaks against a spot by odds of more than two to one.
QString explanation(std::span<const ReasonWeight> weights, bool good) {
    QStringList faults;
    for (const auto& [reason, logOdds] : weights)
        if (logOdds < -std::numbers::ln2 && faults.size() < 3)
            faults << topicOf(reason);
    if (faults.empty())
        return good ? Inspector::tr("No defects found.") : Inspector::tr("No one fault stands out.");
    return (good ? Inspector::tr("The model passes it, with doubts about %1.")
                 : Inspector::tr("The model faults its %1."))
        .arg(QLocale().createSeparatedList(faults));
}

QString valueLines(const Document& document, const SlideResults& results, std::size_t spot) {
    const SpotValue* own = results.valueOf(spot);
    if (!own)
        return {};
    const SpotValue& ratio = *own;
    const auto [contrast, sign] = document.directionOf(*results.array);
    QString what = valueTitle(contrast);
    if (!results.array->isRatio() && results.table->channels.size() > 1)
        what += ", " + channelInWords(results.table->channels.name(results.array->channel));
    QStringList lines{Inspector::tr("This spot: %1 = %2").arg(what, decimal(sign * ratio.value, 2))};
    if (ratio.anyFloored() && !std::isnan(ratio.value) &&
        results.table->verdicts[spot].status != Status::Faint)
        lines << Inspector::tr("A dye is lost in the background, so the ratio is a bound.");
    if (results.array->spots.slide().verdicts[spot].reason == Reason::Grid)
        lines << Inspector::tr("It is left out, since its block is doubtful.");
    // The gene's count of spots would tell a blind user that this one is bad.
    if (const auto gene = results.geneOf(spot); gene && !document.blind()) {
        const GeneResult& result = document.calls()->table.results[*gene];
        lines << Inspector::tr("Its gene: %1 (spots: %2); call: %3")
                     .arg(decimal(result.log2Ratio, 2), QString::number(result.replicates),
                          inWords(document.callOf(results, spot)));
    }
    return lines.join('\n');
}

/// The row of the sheet that a spot is on, whether or not it is analysed.
const Hybridisation* arrayOf(const Project& project, const Slide& slide, const Spot& spot) {
    for (const Array& array : project.sheet.arrays)
        if (array.slide == slide.id && array.hybridisation.blocks.holds(spot.probe.position.block))
            return &array.hybridisation;
    return nullptr;
}

} // namespace

Inspector::Inspector(Document& document, const QList<QAction*>& gradeActions)
    : m_document(document),
      m_hint(plainLabel(tr("Click a spot on the slide, in a plot or in a table to inspect it."))),
      m_details(new QWidget), m_title(boldLabel("spotTitle")), m_place(plainLabel()),
      m_pictures(new SpotPictures(document)), m_verdict(boldLabel("spotVerdict")), m_belief(plainLabel()),
      m_evidence(new EvidenceBars), m_numbers(new QLabel), m_gene(plainLabel()) {
    setMinimumWidth(m_pictures->sizeHint().width() + 20);
    m_belief->setObjectName("spotBelief");
    m_gene->setObjectName("spotGene");
    m_numbers->setTextFormat(Qt::RichText);
    m_numbers->setWordWrap(true);
    auto* grades = new QGridLayout;
    grades->setSpacing(3);
    for (int i = 0; i < gradeActions.size(); ++i) {
        auto* button = new QToolButton;
        button->setDefaultAction(gradeActions[i]);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grades->addWidget(button, i / 2, i % 2);
    }

    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_title, m_place, m_pictures, m_verdict, m_belief, m_evidence})
        details->addWidget(widget);
    for (QLabel* label : {m_title, m_place, m_belief}) // A long word must not widen the window.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    details->addLayout(grades);
    details->addWidget(m_numbers);
    details->addWidget(m_gene);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_hint);
    layout->addWidget(m_details);
    layout->addStretch();

    for (const auto signal :
         {&Document::selectionChanged, &Document::verdictsChanged, &Document::callsChanged})
        connect(&document, signal, this, &Inspector::refresh);
    refresh();
}

void Inspector::refresh() {
    const auto index = m_document.selection().spot;
    m_hint->setVisible(!index);
    m_details->setVisible(index.has_value());
    if (!index)
        return;
    const SlideResults results = m_document.resultsOf(m_document.selection().slide, index);
    const Spot& spot = (*results.table)[*index];
    const Verdict& verdict = results.table->verdicts[*index];
    m_title->setText(titleOf(spot.probe));
    m_title->setToolTip(plainToolTip(qt(spot.probe.name)));
    const Hybridisation* array = arrayOf(m_document.project(), *results.slide, spot);
    const QString sample =
        array && !array->sample.empty() ? '\n' + tr("Sample: %1").arg(qt(array->sample)) : QString();
    m_place->setText(
        (spot.probe.id.empty() ? QString() : qt(spot.probe.id) + '\n') +
        (titleOf(spot.probe) == inWords(spot.probe.position) ? QString() : inWords(spot.probe.position)) +
        sample);
    m_pictures->setVisible(results.slide->grid.has_value());
    m_verdict->setText(m_document.blind() ? tr("Working blind") : inWords(verdict));

    const Classifier classifier(m_document.judgement().model);
    const std::vector<ReasonWeight> weights = results.observations && !std::isnan(verdict.pGood)
                                                  ? weighReasons((*results.observations)[*index], classifier)
                                                  : std::vector<ReasonWeight>();
    QStringList belief;
    if (const std::size_t count = m_document.selection().group.size(); count > 0)
        belief << tr("One of %1 selected spots.").arg(count);
    if (!weights.empty() && verdict.reason == Reason::Labelled && verdict.pGood >= classifier.cut())
        belief
            << tr("The label overrules the model, which gives P(good) = %1.").arg(decimal(verdict.pGood, 3));
    else if (!weights.empty())
        belief << tr("P(good) = %1. %2")
                      .arg(decimal(verdict.pGood, 3),
                           explanation(weights, verdict.pGood >= m_document.judgement().model.cut));
    if (!weights.empty() && spot.features.hasSignal() &&
        classifier.pStrays((*results.observations)[*index]) > 0.5)
        belief << tr("Spots like this often stray from their replicates.");
    if (spot.dustShare > 0 && !m_document.blind())
        belief
            << tr("Measured without a speck, which covers %1% of it.").arg(decimal(100 * spot.dustShare, 0));
    for (const ExcludedRegion& region : results.slide->excluded)
        if (encloses(region.outline, spot.centre()))
            belief << tr("It lies in the excluded region “%1”.").arg(qt(region.name));
    for (const Label& label : results.slide->opinions.on(*index))
        if (!m_document.blind() || qt(label.expert) == expertName())
            belief << (label.expert.empty()
                           ? tr("Labelled “%1”").arg(inWords(label.grade))
                           : tr("Labelled “%1” by %2").arg(inWords(label.grade), qt(label.expert)));
    m_belief->setText(belief.join('\n'));
    m_belief->setVisible(!belief.empty());
    m_evidence->setWeights(weights);
    m_numbers->setText(numbersTable(spot, results.table->channels, array));
    m_gene->setText(valueLines(m_document, results, *index));
}

} // namespace spotcheck
