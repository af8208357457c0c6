#pragma once

#include "core/base/error.h"
#include "core/model/gene_table.h"
#include "core/pipeline/project.h"
#include "core/quality/slide_checks.h"

#include <QString>

class QLabel;
class QWidget;

namespace spotcheck {

[[nodiscard]] inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
[[nodiscard]] inline QString qtPath(const Path& file) {
    return qt(file.string());
}
[[nodiscard]] inline Path toPath(const QString& text) {
    return text.toStdString();
}

// Core's messages and values in the user's language.
[[nodiscard]] QString inWords(const Message& message);
[[nodiscard]] QString inWords(const Notes& notes);
[[nodiscard]] QString inWords(const Error& error);
[[nodiscard]] QString inWords(Status status);
[[nodiscard]] QString inWords(Grade grade);
[[nodiscard]] QString inWords(Call call);
[[nodiscard]] QString inWords(SlideGrade grade);
[[nodiscard]] QString inWords(RegionKind kind);
[[nodiscard]] QString inWords(ClassifierKind kind);
[[nodiscard]] QString inWords(Feature feature);
[[nodiscard]] QString inWords(Prior prior);
[[nodiscard]] QString inWords(ProbeType type);
[[nodiscard]] QString inWords(Position position);
/// "Cy3: normal, Cy5: tumour".
[[nodiscard]] QString inWords(const PerDye<std::string>& samples);
/// As a fault: "bleeds into a neighbour".
[[nodiscard]] QString inWords(Reason reason);
/// As a property that may speak for or against a spot: "bleeding".
[[nodiscard]] QString topicOf(Reason reason);
/// "Bad: bleeds into a neighbour".
[[nodiscard]] QString inWords(const Verdict& verdict);

/// "Good slide", or with a doubt about its samples, that.
[[nodiscard]] QString verdictInWords(const SlideVerdict& verdict);

/// "log₂(tumour/normal)".
[[nodiscard]] QString ratioTitle(const Contrast& contrast);
/// "Ratios are log₂(tumour/normal): up means more in tumour".
[[nodiscard]] QString directionText(const Contrast& contrast);
/// "Cy3", "488 nm" or "Channel 1".
[[nodiscard]] QString channelInWords(const std::string& name);
/// Cut to what fits in a title.
[[nodiscard]] QString shortened(const QString& text);
/// A file's name, after that of its folder.
[[nodiscard]] QString shortPath(const Path& file);
/// Trimmed, and without the empty ones.
[[nodiscard]] QStringList splitAtCommas(const QString& text);
/// The name, else the ID, else the position.
[[nodiscard]] QString titleOf(const Probe& probe);
[[nodiscard]] QString titleOf(const SlideSource& source);
[[nodiscard]] QString titleOf(const Slide& slide);
/// Its sample, or else its slide with its blocks.
[[nodiscard]] QString titleOf(const Slide& slide, const Hybridisation& array);
/// What was put on a slide: "Cy3: normal, Cy5: tumour", a sample's name, or "16 arrays".
[[nodiscard]] QString samplesInWords(const Project& project, const Slide& slide);
/// What a spot's value is: the title of the ratio, or "log₂ intensity".
[[nodiscard]] QString valueTitle(const Contrast& shownAs);
/// What a filter's score is: "Mean margin".
[[nodiscard]] QString scoreTitle(const GeneTable& table);

/// A dash for a missing value.
[[nodiscard]] QString decimal(double value, int places);

// Users' text must never be taken for markup.
[[nodiscard]] QString plainToolTip(const QString& text);
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
/// A plain label on a tinted band.
[[nodiscard]] QLabel* noticeLabel(const QString& text = {});
/// Gives a control without a label its name for tests, and the words for its tooltip and for screen readers.
template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& words) {
    widget->setObjectName(name);
    widget->setAccessibleName(words);
    widget->setToolTip(words);
    return widget;
}
/// Wrapped, for an explanation.
[[nodiscard]] QString helpToolTip(const QString& text);
void showError(QWidget* parent, const QString& text);

} // namespace spotcheck
