// The small process that stands between gridlock and a program under test. It starts the program,
// holds it to its limits, and kills whatever it leaves behind, even if gridlock itself is killed.
// It is a process of its own because a child inherits its parent's peak memory, and because inside
// a sandbox it lets one set-up serve every test.
#pragma once

namespace gridlock::process {

/// Serves requests until the SupervisedRunner hangs up, and returns an exit status.
int supervise();

}  // namespace gridlock::process
