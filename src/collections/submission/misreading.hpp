// A program may fail because gridlock misread it: took it for another version of its language, or
// cut it wrongly out of a write-up. Such a failure gets no verdict.
#pragma once

#include "collections/submission/submission.hpp"

namespace gridlock::judge {

/// Throws JudgeFailure if the program failed, and it seems to have been misread.
void refuse_if_misread(const process::Code& code, const Judgement& judgement);

}  // namespace gridlock::judge
