#include "ui/common/wording.h"

#include "ui/common/language.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLocale>
#include <QMessageBox>

namespace spotcheck {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

struct ReasonWords {
    QString topic, fault;
};

ReasonWords wordsFor(Reason reason) {
    switch (reason) {
    case Reason::None:
        break;
    case Reason::Labelled:
        return {Words::tr("label"), Words::tr("set by a label")};
    case Reason::Grid:
        return {Words::tr("grid"), Words::tr("its block is doubtful")};
    case Reason::Region:
        return {Words::tr("damaged region"), Words::tr("in a damaged region")};
    case Reason::Excluded:
        return {Words::tr("excluded region"), Words::tr("in an excluded region")};

    case Reason::Rule:
        return {Words::tr("rule"), Words::tr("left out by a rule")};
    case Reason::Flagged:
        return {Words::tr("flag"), Words::tr("flagged in its file")};
    case Reason::NoValue:
        return {Words::tr("value"), Words::tr("has no value")};
    case Reason::Counterstain:
        return {Words::tr("counterstain"), Words::tr("dirty on the counterstain")};
    case Reason::Intensity:
        return {Words::tr("brightness"), Words::tr("uneven brightness")};
    case Reason::Size:
        return {Words::tr("size"), Words::tr("an unusual size")};
    case Reason::Roundness:
        return {Words::tr("roundness"), Words::tr("not round")};
    case Reason::Alignment:
        return {Words::tr("alignment"), Words::tr("off its place")};
    case Reason::Background:
        return {Words::tr("background"), Words::tr("a bright background")};
    case Reason::Noise:
        return {Words::tr("fit"), Words::tr("not shaped like a spot")};
    case Reason::Bleeding:
        return {Words::tr("bleeding"), Words::tr("bleeds into a neighbour")};
    case Reason::Colour:
        return {Words::tr("even colour"), Words::tr("specks of another colour")};
    case Reason::Asymmetry:
        return {Words::tr("symmetry"), Words::tr("lopsided or patchy")};
    case Reason::Spill:
        return {Words::tr("surroundings"), Words::tr("dirt around it")};
    }
    return {};
}

template <class Enum, class... Texts>
QString pick(Enum value, const Texts&... texts) {
    return std::array{texts...}[static_cast<std::size_t>(value)];
}

} // namespace

QString inWords(const Message& message) {
    return qt(message.text([](const std::string& pattern) {
        return QCoreApplication::translate("Core", pattern.c_str()).toStdString();
    }));
}

QString inWords(const Notes& notes) {
    QStringList lines;
    for (const Message& note : notes)
        lines << inWords(note);
    return lines.join('\n');
}

QString inWords(const Error& error) {
    QString cause = inWords(error.cause());
    if (!error.file().empty())
        return shortPath(error.file()) + ": " + cause;
    return cause.replace(0, 1, cause.left(1).toUpper());
}

QString inWords(Status status) {
    return pick(status, Words::tr("Good"), Words::tr("Faint"), Words::tr("Bad"), Words::tr("Absent"));
}

QString inWords(Grade grade) {
    return pick(grade, Words::tr("Bad"), Words::tr("Near bad"), Words::tr("Near good"), Words::tr("Good"));
}

QString inWords(SlideGrade grade) {
    return pick(grade, Words::tr("Good slide"), Words::tr("Doubtful slide"), Words::tr("Poor slide"));
}

QString inWords(RegionKind kind) {
    return pick(kind, Words::tr("Dirt or haze"), Words::tr("Scrape"), Words::tr("Cy3 lost"),
                Words::tr("Cy5 lost"));
}

QString inWords(ClassifierKind kind) {
    return pick(kind, Words::tr("Spotcheck's network"), Words::tr("Naive Bayes"),
                Words::tr("Pairwise network"), Words::tr("Searched network"), Words::tr("Gaussian Bayes"),
                Words::tr("Decision tree"), Words::tr("Perceptron"), Words::tr("Ratio quality"));
}

QString inWords(Call call) {
    return pick(call, Words::tr("none"), Words::tr("up"), Words::tr("down"), Words::tr("insufficient"));
}

QString inWords(Feature feature) {
    const auto ofDye = [&](ChannelFeature kind) {
        return pick(kind, Words::tr("Peak"), Words::tr("Size"), Words::tr("Roundness"), Words::tr("Offset"),
                    Words::tr("Background"), Words::tr("Misfit"), Words::tr("Bleeding"),
                    Words::tr("Signal to noise"));
    };
    for (const Dye dye : dyes)
        for (const ChannelFeature kind : channelFeatures)
            if (featureOf(dye, kind) == feature)
                return ofDye(kind) + ", " + titleOf(dye);
    const std::map<Feature, QString> others{{Feature::ColourScatter, Words::tr("Uneven colour")},
                                            {Feature::Asymmetry, Words::tr("Asymmetry")},
                                            {Feature::Spill, Words::tr("Dirt around it")},
                                            {Feature::RelativeDiameter, Words::tr("Relative diameter")},
                                            {Feature::Crowding, Words::tr("Crowding")},
                                            {Feature::Level, Words::tr("Brightness")},
                                            {Feature::Variation, Words::tr("Variation of pixels")}};
    return others.at(feature);
}

QString inWords(Prior prior) {
    return pick(prior, Words::tr("Uniform"), Words::tr("Subjective"), Words::tr("From the labels"));
}

QString inWords(ProbeType type) {
    return pick(type, Words::tr("Gene"), Words::tr("Control"), Words::tr("Negative control"),
                Words::tr("Blank"));
}

QString inWords(Position position) {
    return Words::tr("Block %1, row %2, column %3")
        .arg(position.block)
        .arg(position.row)
        .arg(position.column);
}

QString inWords(Reason reason) {
    return wordsFor(reason).fault;
}

QString topicOf(Reason reason) {
    return wordsFor(reason).topic;
}

QString inWords(const Verdict& verdict) {
    if (verdict.status == Status::Faint)
        return Words::tr("Faint: no signal in any channel");
    if (verdict.status == Status::Absent)
        return Words::tr("Absent: nothing was printed");
    return verdict.reason == Reason::None ? inWords(verdict.status)
                                          : inWords(verdict.status) + ": " + inWords(verdict.reason);
}

QString verdictInWords(const SlideVerdict& verdict) {
    const QString grade = inWords(verdict.grade);
    return verdict.sample == SampleCheck::Suspect ? Words::tr("%1. Wrong samples?").arg(grade) : grade;
}

QString ratioTitle(const Contrast& contrast) {
    if (contrast.kind == Contrast::Kind::Any)
        return Words::tr("Largest log₂ difference by %1").arg(qt(contrast.columns.front()));
    if (contrast.kind == Contrast::Kind::Slope)
        return Words::tr("log₂ change per unit of %1").arg(qt(contrast.columns.front()));
    return QStringLiteral("log₂(%1)").arg(qt(contrast.text()));
}

QString directionText(const Contrast& contrast) {
    if (contrast.kind == Contrast::Kind::Any)
        return Words::tr("Any difference by %1: up means that the gene is highest in a later group than the "
                         "one where it is lowest")
            .arg(qt(contrast.columns.front()));
    if (contrast.kind == Contrast::Kind::Slope)
        return Words::tr("Changes are per unit of %1: up means rising with it")
            .arg(qt(contrast.columns.front()));
    return Words::tr("Ratios are %1: up means more in %2").arg(ratioTitle(contrast), qt(contrast.numerator));
}

QString channelInWords(const std::string& name) {
    return isUnnamedChannel(name) ? Words::tr("Channel %1").arg(qt(name.substr(2))) : qt(channelTitle(name));
}

QString shortened(const QString& text) {
    constexpr qsizetype mostLetters = 60;
    return text.size() > mostLetters ? text.left(mostLetters - 1) + "…" : text;
}

QString shortPath(const Path& file) {
    return qtPath(file.parent_path().filename() / file.filename());
}

QStringList splitAtCommas(const QString& text) {
    QStringList parts;
    for (const QString& part : text.split(','))
        parts << part.trimmed();
    parts.removeAll(QString());
    return parts;
}

QString titleOf(const Probe& probe) {
    if (!isPlaceholder(probe.name))
        return shortened(qt(probe.name));
    return probe.id.empty() ? inWords(probe.position) : shortened(qt(probe.id));
}

QString inWords(const PerDye<std::string>& samples) {
    if (samples.cy3 == titleOf(Dye::Cy3) && samples.cy5 == titleOf(Dye::Cy5))
        return Words::tr("Samples not named");
    return QStringLiteral("Cy3: %1, Cy5: %2").arg(qt(samples.cy3), qt(samples.cy5));
}

QString titleOf(const SlideSource& source) {
    return qt(source.title());
}

QString titleOf(const Slide& slide) {
    return qt(slide.folderInTitle) + titleOf(slide.source);
}

QString titleOf(const Slide& slide, const Hybridisation& array) {
    if (!array.sample.empty())
        return qt(array.sample);
    return titleOf(slide) + (array.blocks.wholeSlide() ? QString() : " [" + qt(array.blocks.text()) + ']');
}

QString samplesInWords(const Project& project, const Slide& slide) {
    const std::vector<std::size_t> rows = project.sheet.rowsOf(slide.id);
    if (rows.size() != 1)
        return Words::tr("%1 arrays").arg(rows.size());
    const Hybridisation& array = project.sheet.arrays[rows.front()].hybridisation;
    if (array.isRatio())
        return inWords(array.samples);
    return array.sample.empty() ? Words::tr("One array") : qt(array.sample);
}

QString valueTitle(const Contrast& shownAs) {
    return shownAs == Contrast() ? Words::tr("log₂ intensity") : ratioTitle(shownAs);
}

QString scoreTitle(const GeneTable& table) {
    const Filter filter = table.filter;
    const QString margin = Words::tr("Least margin"),
                  t = table.contrast.kind == Contrast::Kind::Any ? Words::tr("F") : Words::tr("t");
    return pick(filter, Words::tr("Mean margin"), margin, margin, Words::tr("z-score"), Words::tr("Score"), t,
                Words::tr("S"), t, t, Words::tr("z-score"), Words::tr("B"), Words::tr("Probability"),
                Words::tr("SDs above"));
}

QString decimal(double value, int places) {
    if (std::isnan(value))
        return QStringLiteral("–");
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -places); // Which has no sign.
    return (InEnglish::active() ? QLocale::c() : QLocale()).toString(roundsToZero ? 0.0 : value, 'f', places);
}

QString helpToolTip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* noticeLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setStyleSheet("QLabel { background: #fff1c7; color: #4d3b00; padding: 4px 8px; }");
    return label;
}

void showError(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), {},
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace spotcheck
