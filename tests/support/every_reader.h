#pragma once

#include "core/base/error.h"

namespace spotcheck::test {

/// Gives a file to every reader, and what they make of it to the stages after. Each may refuse it with an
/// Error; anything else that is thrown is a fault, as is a call that is not a number. A file that starts with
/// @ and a digit stands for a project with the rest in one of its cells; %x for the XML of a workbook; and %t
/// for what a user types.
void readEveryWay(const Path& file);

} // namespace spotcheck::test
