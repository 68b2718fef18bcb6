// The two halves of `bastide bench`. Each prints its figures; docs/performance.md says how to read them.
#pragma once

namespace bastide::cli {

void bench_engine();
/// Opens a 16:9 window.
void bench_frames(int tours, int height);

}  // namespace bastide::cli
