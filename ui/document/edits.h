#pragma once

#include "ui/common/preferences.h"
#include "ui/document/document.h"

namespace spotcheck {

// Each of these is one step that can be undone.

/// Labels the selected spots in the name of the present expert, or with no grade takes that expert's labels
/// off.
void labelSelection(Document& document, std::optional<Grade> grade);

/// Changes the current slide's excluded regions.
void editRegions(Document& document, const QString& title,
                 const std::function<void(std::vector<ExcludedRegion>&)>& edit);
/// Adds one, under a name that is not yet taken.
void excludeRegion(Document& document, const Outline& outline);

/// With their rows of the sheet.
void addSlides(Document& document, const Project& loaded);

/// It is no step if nothing changes.
void editSheet(Document& document, const QString& title, const std::function<void(SampleSheet&)>& edit);

/// Takes rows of the sheet into the analysis, or leaves them out.
void setIncluded(Document& document, const std::vector<std::size_t>& rows, bool included);

/// For any change to the list of slides, to the model, to how it is trained, to the rules, to the contrasts,
/// or to the known genes.
void editProject(Document& document, const QString& title, const std::function<void(Project&)>& edit);

} // namespace spotcheck
