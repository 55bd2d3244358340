// A program taken from a write-up may fail because of how the page was saved or read. Its author
// must not be blamed for that.
#pragma once

#include "collections/submission/submission.hpp"

namespace gridlock::judge {

/// Throws JudgeFailure if the way that the program failed suggests such a fault.
void refuse_if_misread(const process::Code& code, const Judgement& judgement);

}  // namespace gridlock::judge
