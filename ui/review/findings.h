#pragma once

#include "core/quality/evaluate.h"
#include "core/quality/opinions.h"
#include "core/quality/slide_checks.h"

class QWidget;

namespace spotcheck {

// Each opens a window that stays beside the main one until it is closed.

void showNodeTable(QWidget* parent, const Network& network, std::size_t node);
void showComparison(QWidget* parent, std::span<const Evaluation> results);
void showAgreement(QWidget* parent, std::span<const Agreement> pairs);
void showSelfSelf(QWidget* parent, const SelfSelfCheck& check, const ArraySpots& spots,
                  const ArrayValues& ratios);

} // namespace spotcheck
